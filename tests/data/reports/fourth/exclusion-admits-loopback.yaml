source: https://github.com/kubeflow/mpi-operator/issues/57
trouble: A Horovod benchmark as an MPIJob froze at its warm-up after NCCL's connections were refused.
answer: The image's nccl.conf excludes only docker0, so NCCL picks the loopback interface; exclude lo too, name the real interface or drop the setting.
says: 'NCCL_SOCKET_IFNAME|loopback|\blo\b.{0,30}interface|interface.{0,30}\blo\b|wrong (network )?interface'
replayed: true
job: {workers: 2, slots: 1, command: python bench.py, env: {NCCL_DEBUG: INFO}, hang_timeout: 30s, time_limit: 150s}
files:
  bench.py: |
    import os, time
    me = int(os.environ["RANK"])
    who = f"bench-worker-{me}:21:{240 + me} [0]"
    print("Running warm up", flush=True)
    for line in ["NET : Using interface lo:127.0.0.1<0>", "NET/IB : Using interface lo for sideband communication",
                 "Using internal Network Socket", f"rank {me} nranks 2", "NET : Using interface lo:127.0.0.1<0>",
                 f"NET : Using interface eth0:172.16.9.{30 + me}<0>", "NET/Socket : 2 interfaces found"]:
        print(who, "NCCL INFO", line, flush=True)
    if me == 0:
        print("NCCL version 2.3.5+cuda9.0", flush=True)
    else:
        time.sleep(2)
        print(f"\n{who} include/socket.h:361 NCCL WARN Call to connect timeout : Connection refused")
        for place in ["transport/net_socket.cu:139", "bootstrap.cu:19", "bootstrap.cu:225", "init.cu:420", "init.cu:557"]:
            print(who, "NCCL INFO", place, "-> 2", flush=True)
    time.sleep(600)
