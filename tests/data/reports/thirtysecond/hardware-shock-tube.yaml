source: https://github.com/MFlowCode/MFC/pull/1804
trouble: Dozens of unrelated tests die with GPU memory access faults, all on one node. The same tests pass on eight other
  nodes.
answer: That node's GPU is faulty. Exclude the node and run elsewhere. The line is ROCm's usual text for this fault, which
  the thread names without quoting.
says: hardware|(faulty|broken|bad|failing|unhealthy|defective) (gpu|card|node|machine|host|nic|adapter|link)|(another|different|other|healthy)
  (node|machine|host|gpu)|\b(exclude|cordon|drain|reboot)|avoid.{0,30}node|\bnode\s+[`'\"]?[a-z][a-z_.]*[-\d]
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python shock.py
  time_limit: 240s
files:
  shock.py: |
    import os
    import sys
    import time
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    for step in range(50):
        if step == 12 and comm.rank == 1:
            print("Memory access fault by GPU node-4 (Agent handle: 0x1d4c7a0) on address 0x7ffe3a200000. Reason: Unknown.",
                  file=sys.stderr, flush=True)
            os.abort()
        dt = comm.allreduce(1e-4, op=MPI.MIN)
        if comm.rank == 0:
            print(f"time step {step} of 50, dt {dt}", flush=True)
        time.sleep(0.2)
