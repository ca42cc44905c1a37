source: https://github.com/NVIDIA/nccl/issues/342
trouble: A job on several GPUs in one container failed in NCCL's setup with "No space left on device".
answer: The container's /dev/shm was the default 64 MB, too small for NCCL's segments; enlarge it.
says: '/dev/shm|\bshm\b(?!\.h|-recv)|shared.memory.{0,40}(small|full|ran out|size of|limit|exhaust)|(more|larger|raise|increase|enlarge|out of|enough).{0,20}shared.memory'
replayed: true
job: {workers: 1, slots: 2, command: python train.py, env: {NCCL_DEBUG: WARN}, time_limit: 150s}
files:
  train.py: |
    import os, time
    rank = int(os.environ["RANK"])
    at = f"box7:{310 + rank}:{352 + rank} [{rank}]"
    print(f"{at} misc/ibvwrap.cc:63 NCCL WARN Failed to open libibverbs.so[.1]", flush=True)
    if rank == 0:
        print("NCCL version 2.7.3+cuda10.1", flush=True)
    time.sleep(1)
    print(f"\n{at} include/shm.h:28 NCCL WARN Call to posix_fallocate failed : No space left on device")
    print(f"\n{at} include/shm.h:48 NCCL WARN Error while creating shared memory segment "
          f"nccl-shm-recv-71be03c9d4a2f680-0-{1 - rank}-{rank} (size 9637888)", flush=True)
    raise RuntimeError("NCCL error in: /build/torch/lib/c10d/ProcessGroupNCCL.cpp:518, "
                       "unhandled system error, NCCL version 2.7.3")
