source: https://github.com/openucx/ucx/issues/7416
trouble: >-
  Production runs of a lattice code abort now and then, never at the same place, with "Transport retry count
  exceeded on mlx5_2:1/IB".
answer: >-
  An InfiniBand transfer got no reply after all its retries, in a job that had been running well, which points to a
  bad link, cable or switch port. Have the fabric's port counters checked and run again without those nodes.
  Inferred: the excerpt stops before any answer.
says: '(bad|faulty|flapping|failing|broken|unstable) (\w+ ){0,2}(link|cable|port|switch|fabric|adapter|card)|(infiniband|rdma|network) (link|fabric|card|adapter|hardware|fault)|\bcabl(e|ing)|port counters|ibstat|ibdiagnet|hardware (fault|problem|failure)'
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  command: bash run.sh
  on_launcher: true
  time_limit: 240s
files:
  run.sh: |
    #!/bin/bash
    source /opt/venv/bin/activate
    mpirun -np 2 python evolve.py
  evolve.py: |
    import os
    import socket
    import sys
    import time

    from mpi4py import MPI

    world = MPI.COMM_WORLD
    for sweep in range(20):
        time.sleep(0.3)
        if (world.rank, sweep) == (1, 7):
            tag = f"[{socket.gethostname()}:{os.getpid()}:0:{os.getpid()}] ib_mlx5_log.c:145 "
            print(tag, "Transport retry count exceeded on mlx5_2:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)", file=sys.stderr)
            print(tag, "RC QP 0x638b wqe[1064]: RDMA_WRITE s-- [rva 0x14b3e2d90000 rkey 0x1ba09e] "
                  "[va 0x14fde0f30000 len 3981312 lkey 0xeb796]", file=sys.stderr, flush=True)
            os.abort()
        total = world.allreduce(0.29 + sweep / 1000)
        if world.rank == 0:
            print(f"trajectory {sweep} plaquette {total:.4f}", flush=True)
