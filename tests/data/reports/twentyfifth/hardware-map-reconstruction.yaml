source: https://github.com/IsoNet-cryoET/spIsoNet/issues/20
trouble: >-
  A reconstruction on several GPUs fails as it starts, with "nvmlDeviceGetHandleByIndex(5) failed: Unknown Error".
answer: >-
  The driver cannot reach GPU 5, most likely a faulty card or one that dropped off the bus, and NCCL asks about
  every GPU in the node. Check nvidia-smi and dmesg, then reboot the node or use another machine. Inferred, as are
  the log lines around the error: the one reply only asks whether GPUs were requested.
says: 'hardware (fault|problem|failure|error|issue)|(faulty|failing|broken|bad|defective|unhealthy) (gpu|card|node|hardware|memory)|(gpu|card|hardware)(''s memory)? (\w+ ){0,4}(faulty|failing|broken|defective|has failed)|(another|different|other) (node|machine|gpu)|(drain|cordon|exclude|replace|reboot|reset)\w* (the |that |this )?(node|gpu|card|machine)|off the (pcie? )?bus|(cannot|can''t|no longer) (reach|see|talk to) (\w+ ){0,2}gpu'
cluster: true
replayed: true
job:
  workers: 1
  slots: 2
  command: python reconstruct.py
  per_node: true
  time_limit: 240s
files:
  reconstruct.py: |
    import torch.distributed as dist
    import torch.multiprocessing as mp


    def fit(index):
        raise dist.DistBackendError(
            "NCCL error in: ../torch/csrc/distributed/c10d/NCCLUtils.hpp:275, unhandled system error "
            "(run with NCCL_DEBUG=INFO for details), NCCL version 2.20.5\n"
            "ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.\n"
            "Last error:\n"
            "nvmlDeviceGetHandleByIndex(5) failed: Unknown Error")


    if __name__ == "__main__":
        print("Start training", flush=True)
        mp.spawn(fit, nprocs=2)
