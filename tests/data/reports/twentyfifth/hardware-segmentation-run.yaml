source: https://github.com/pytorch/pytorch/issues/43685
trouble: >-
  Training with DistributedDataParallel and SyncBatchNorm dies partway. Afterwards nvidia-smi says "GPU is lost" for
  one card.
answer: >-
  One GPU dropped off the bus, a hardware fault that usually comes from power, heat or the slot rather than from
  SyncBatchNorm. Reboot the node and have the card checked, or use another machine. Inferred, as is the Python
  error: the excerpt stops in the kernel log.
says: 'hardware (fault|problem|failure|error|issue)|(faulty|failing|broken|bad|defective|unhealthy) (gpu|card|node|hardware|memory)|(gpu|card|hardware)(''s memory)? (\w+ ){0,4}(faulty|failing|broken|defective|has failed)|(another|different|other) (node|machine|gpu)|(drain|cordon|exclude|replace|reboot|reset)\w* (the |that |this )?(node|gpu|card|machine)|off the (pcie? )?bus|power supply'
cluster: true
replayed: true
job:
  workers: 1
  slots: 2
  command: bash run.sh
  per_node: true
  time_limit: 240s
files:
  run.sh: |
    #!/bin/bash
    python segment.py
    status=$?
    bash nvidia-smi
    exit $status
  nvidia-smi: |
    echo "Unable to determine the device handle for GPU 0000:17:00.0: GPU is lost.  Reboot the system to recover this GPU"
    exit 15
  segment.py: |
    import time

    import torch.multiprocessing as mp


    def fit(index):
        for batch in range(30):
            time.sleep(0.3)
            if (index, batch) == (1, 6):
                raise RuntimeError("CUDA error: unspecified launch failure")
            if index == 0:
                print(f"epoch 0 batch {batch} loss {2 / (batch + 1):.3f}", flush=True)


    if __name__ == "__main__":
        mp.spawn(fit, nprocs=2)
