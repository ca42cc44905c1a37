source: https://github.com/open-mpi/ompi/issues/4963
trouble: >-
  Between two hosts that also ran Docker, the first message led to an abort (told in later comments of the thread).
answer: >-
  Open MPI's TCP transport also used docker0, which has the same address on both hosts. Name the real interface in
  btl_tcp_if_include, or exclude the bridge.
says: "btl_tcp_if_(in|ex)clude|docker0|\\bbridge|same (ip |ip-)?address|(wrong|virtual).{0,20}interface"
mpi: true
replayed: true
job:
  workers: 1
  slots: 2
  command: python ring.py
  hang_timeout: 12s
  time_limit: 150s
files:
  ring.py: |
    import socket
    import sys

    from mpi4py import MPI

    world = MPI.COMM_WORLD
    print("rank", world.rank, "passes the token", flush=True)
    world.Barrier()
    if world.rank == 0:  # in the place of the TCP transport, which has reached its own host
        print(
            f"[{socket.gethostname()}][[40213,1],0][btl_tcp_endpoint.c:668:mca_btl_tcp_endpoint_recv_connect_ack] "
            "received unexpected process identifier: got [[40213,1],0] expected [[40213,1],1]",
            file=sys.stderr,
            flush=True,
        )
        world.Abort(1)
    world.recv(source=0)
