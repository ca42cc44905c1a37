source: https://github.com/open-mpi/ompi/issues/6240
trouble: A job over TCP hung at its first message, after a line about an unexpected process identifier.
answer: Every host has a virtual bridge with the same address, so Open MPI connected to the wrong process; name the real interface in btl_tcp_if_include, or exclude the bridge.
says: 'if_(in|ex)clude|virbr|docker0|(same|duplicate) (ip )?address|(wrong|virtual|bridge).{0,20}interface'
replayed: true
job: {workers: 2, slots: 1, command: python solver.py, hang_timeout: 30s, time_limit: 150s}
files:
  solver.py: |
    import os, sys, time
    rank = int(os.environ["RANK"])
    print(f"rank {rank} of 2 has read the mesh", flush=True)
    time.sleep(1)
    if rank == 0:
        print("[cfd01][[40211,1],0][btl_tcp_endpoint.c:626:mca_btl_tcp_endpoint_recv_connect_ack] received unexpected process identifier [[40211,1],0]", file=sys.stderr, flush=True)
    while True:
        time.sleep(0.001)
