source: https://github.com/NVIDIA/nccl/issues/1333
trouble: After about twelve hours of training over RoCE, the GID index of one node's adapter changes and training stops. The
  log lines, and the hang after them, come from the same event in issue 394 of that tracker.
answer: The adapter re-registered its addresses and NCCL's connections over it broke. Restart that node or use another, then
  restart the job; NCCL 2.21 and later find the new index if NCCL_IB_GID_INDEX is unset. A link flap as the trigger is inferred.
says: hardware|(faulty|broken|bad|failing|unhealthy|defective) (gpu|card|node|machine|host|nic|adapter|link)|(another|different|other|healthy)
  (node|machine|host|gpu)|\b(exclude|cordon|drain|reboot)|avoid.{0,30}node|\bnode\s+[`'\"]?[a-z][a-z_.]*[-\d]|network (card|adapter|interface|link)|\b(nic|hca|cable|flap\w*)\b|gid[
  _]index
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  command: python pretrain.py
  hang_timeout: 60s
  env:
    NCCL_IB_GID_INDEX: '3'
  time_limit: 240s
files:
  pretrain.py: |
    import os
    import socket
    import sys
    import time
    from mpi4py import MPI

    comm = MPI.COMM_WORLD


    def log(text):
        print(f"{socket.gethostname()}:{os.getpid()}:{os.getpid() + 90} [{comm.rank % 2}] {text}", file=sys.stderr, flush=True)


    for step in range(8):
        loss = comm.allreduce(1.0 / (step + 1)) / comm.size
        if comm.rank == 0:
            print(f"iteration {41200 + step} | loss {1.9 + loss / 100:.4f}", flush=True)
        time.sleep(0.5)
    if comm.rank >= 2:
        log("transport/net_ib.cc:73 NCCL WARN NET/IB : Got async event : GID table change")
        time.sleep(2)
        log("transport/net_ib.cc:816 NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 32633, vendor err 129")
        log("NCCL INFO include/net.h:28 -> 2")
        log("NCCL INFO transport/net.cc:295 -> 2")
        log("NCCL INFO transport.cc:179 -> 2 [Proxy Thread]")
    time.sleep(3600)
