source: https://github.com/deepspeedai/DeepSpeed/issues/4239
trouble: The user trained with ZeRO 3 and CPU offload, and a process ended with code -9 while the GPUs had memory to spare.
answer: The offloaded state filled the host's RAM and the kernel killed the process; offload less, offload to NVMe, or get more memory.
says: 'out.of.memory|\bOOM|(host|cpu|system|more|less|enough) (memory|RAM)|\bD?RAM\b|memory (limit|ran out)|offload'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import os, signal, time
    rank = int(os.environ["RANK"])
    def log(place, text):
        if rank == 0:
            print(time.strftime("[%Y-%m-%d %H:%M:%S,000]"), f"[INFO] [{place}] {text}", flush=True)

    print("Time to load cpu_adam op: 2.61 seconds", flush=True)
    log("logging.py:96:log_dist", "[Rank 0] Creating torch.bfloat16 ZeRO stage 3 optimizer")
    for stage, used in (("Stage 3 initialize beginning", 140.2), ("Before creating fp32 partitions", 271.9), ("Before initializing optimizer states", 433.5)):
        log("utils.py:785:see_memory_usage", stage)
        log("utils.py:786:see_memory_usage", "MA 0.52 GB         Max_MA 1.48 GB         CA 1.61 GB         Max_CA 2 GB")
        log("utils.py:793:see_memory_usage", f"CPU Virtual Memory:  used = {used} GB, percent = {used / 5.03:.1f}%")
        time.sleep(1)
    if rank == 1:
        os.kill(os.getpid(), signal.SIGKILL)
    time.sleep(120)
