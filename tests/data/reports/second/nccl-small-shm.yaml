source: https://github.com/NVIDIA/nccl/issues/525
trouble: The user trained on several GPUs in one pod, and NCCL could not make a segment although the disk had room.
answer: The pod's /dev/shm was full; mount a larger one in memory, or set NCCL_SHM_DISABLE=1.
says: '/dev/shm|NCCL_SHM_DISABLE|--shm|\bshm(:|.size)|(more|larger|raise|increase|enough|out of) .{0,20}(shared memory|\bshm\b)|shared memory .{0,20}(full|small|ran out|exhausted)'
replayed: true
job: {workers: 1, slots: 2, command: python train.py, env: {NCCL_DEBUG: INFO}, time_limit: 150s}
files:
  train.py: |
    import os, time
    rank = int(os.environ["RANK"])
    def log(text, lead=""):
        print(f"{lead}trainer-0:{310 + rank}:{388 + rank} [{rank}] {text}", flush=True)

    log("NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation")
    log("NCCL INFO NET/IB : No device found.")
    log("NCCL INFO Using network Socket")
    if rank == 0:
        print("NCCL version 2.9.6+cuda11.0", flush=True)
        log("NCCL INFO Channel 00 : 0[40] -> 1[50] via direct shared memory")
        time.sleep(120)
    time.sleep(2)
    log("include/shm.h:28 NCCL WARN Call to posix_fallocate failed : No space left on device", "\n")
    log("NCCL INFO include/shm.h:41 -> 2")
    log("include/shm.h:48 NCCL WARN Error while creating shared memory segment nccl-shm-recv-7be01c33a9d204e1-0-0-1 (size 9637888)", "\n")
    for place in ("transport/shm.cc:100", "transport.cc:34", "init.cc:742", "init.cc:867"):
        log(f"NCCL INFO {place} -> 2")
    raise RuntimeError("NCCL error in: ../torch/lib/c10d/ProcessGroupNCCL.cpp:911, unhandled system error, NCCL version 2.9.6\n"
                       "ncclSystemError: System call (socket, malloc, munmap, etc) failed.")
