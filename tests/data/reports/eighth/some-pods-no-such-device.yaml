source: https://github.com/NVIDIA/nccl/issues/718
trouble: >-
  In a job over RoCE on Kubernetes, some of the pods failed in ibv_modify_qp with 'No such device', and the others did
  not.
answer: >-
  The job sets one NCCL_IB_GID_INDEX for all, but the pods have their addresses at different indexes. Find each pod's
  index with show_gids at start-up and set it there (newer NCCL picks it when the variable is unset).
says: show_gids|(unset|remov|drop|wrong|right|correct|check|differ|invalid|chang|\bset\b|choose|pick)\w*.{0,40}(GID.?INDEX|\bGIDs?\b)|(GID.?INDEX|\bGIDs?\b).{0,60}(wrong|differ|invalid|not
  exist|n't exist|not valid|empty|missing|each (pod|worker|node)|per.(pod|worker|node))
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    NCCL_DEBUG: INFO
    NCCL_IB_GID_INDEX: '5'
  time_limit: 150s
files:
  train.py: |
    import collectives

    collectives.init()
    for step in range(10):
        print("step", step, flush=True)
  collectives.py: |
    """Stands in for NCCL 2.10 under PyTorch."""
    import os
    import socket
    import sys
    import time

    RANK = int(os.environ["RANK"])
    HOST, PID = socket.gethostname(), os.getpid()


    def log(text):
        print(f"{HOST}:{PID}:{PID + 31} [{os.environ['LOCAL_RANK']}] {text}", flush=True)


    def init():
        log(f"NCCL INFO Bootstrap : Using eth0:192.0.2.{20 + RANK}<0>")
        log(f"NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE ; OOB eth0:192.0.2.{20 + RANK}<0>")
        log("NCCL INFO Using network IB")
        log(f"NCCL INFO NCCL_IB_GID_INDEX set by environment to {os.environ['NCCL_IB_GID_INDEX']}.")
        if RANK == 0:
            time.sleep(600)
        log("misc/ibvwrap.cc:284 NCCL WARN Call to ibv_modify_qp failed with error No such device")
        for place in ("transport/net_ib.cc:415", "transport/net_ib.cc:528", "include/net.h:22", "init.cc:778"):
            log(f"NCCL INFO {place} -> 2")
        raise RuntimeError(
            "NCCL error in: ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:957, unhandled system error, "
            "NCCL version 2.10.3\nncclSystemError: System call (socket, malloc, munmap, etc) failed."
        )
