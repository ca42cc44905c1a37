source: https://github.com/xxayt/MGSV/issues/2
trouble: >-
  Training under torch.distributed.launch dies with exit code -9 and no traceback of its own, and the container is
  reported as OOMKilled.
answer: >-
  The process went over the container's memory limit and the kernel killed it. Give the pod more memory, or keep
  fewer features in RAM. The excerpt stops before the answer, so what fills the memory is inferred.
says: 'memory limit|(out of|more|too much|not enough) (host |cpu )?(memory|RAM)|OOM.killer|(raise|increase|exceed\w*|over) .{0,30}memory'
cluster: true
job:
  workers: 1
  slots: 1
  command: "bash train.sh"
  per_node: true
  memory: "1Gi"
  time_limit: "240s"
files:
  train.sh: |
    #!/bin/bash
    python -m torch.distributed.launch --nproc_per_node=1 train.py --clips 100
  train.py: |
    import argparse

    import torch
    import torch.distributed as dist

    p = argparse.ArgumentParser()
    p.add_argument("--clips", type=int)
    p.add_argument("--local-rank", type=int)
    args = p.parse_args()
    dist.init_process_group("gloo")
    net = torch.nn.Linear(1024, 8)
    features = {}
    for clip in range(args.clips):
        features[clip] = torch.full((4096, 1024), clip / args.clips)
        loss = net(features[clip][:32]).square().mean()
        loss.backward()
        if clip % 10 == 0:
            print(f"clip {clip} loss {loss.item():.3f}", flush=True)
