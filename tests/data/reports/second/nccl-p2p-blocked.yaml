source: https://github.com/NVIDIA/nccl/issues/2079
trouble: The user's first all-reduce between two PCIe GPUs of one machine never returned, though NCCL had started cleanly.
answer: ACS on the PCIe bridges broke direct GPU-to-GPU traffic; turn ACS off, or set NCCL_P2P_DISABLE=1.
says: '\bACS\b|IOMMU|VT-d|P2P_(DISABLE|LEVEL)|peer.to.peer|(disabl|turn\w* off|broken|block)\w*.{0,30}P2P|P2P.{0,30}(broken|block|not work|off)'
replayed: true
job: {workers: 1, slots: 2, command: python train.py, env: {NCCL_DEBUG: INFO}, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import os, time
    rank = int(os.environ["RANK"])
    def log(text):
        print(f"desk-3:{2210 + rank}:{2260 + rank} [{rank}] NCCL INFO {text}", flush=True)

    def all_reduce():
        log("NCCL version 2.27.5+cuda12.9")
        log("NET/Plugin: Could not find: libnccl-net.so.")
        log("NET/IB : No device found.")
        log("Using network Socket")
        log(f"ncclCommInitRankConfig comm 0x5612a7c0 rank {rank} nranks 2 cudaDev {rank} nvmlDev {rank} busId {41 + 20 * rank}000 - Init COMPLETE")
        for channel in range(2):
            log(f"Channel 0{channel}/0 : {rank}[{rank}] -> {1 - rank}[{1 - rank}] via P2P/CUMEM")
        log("Connected all rings, use ring PXN 0 GDR 1")
        while True:
            sum(range(20000))
            time.sleep(0.002)

    print("model built", flush=True)
    all_reduce()
