source: https://github.com/LTH14/rcg/issues/39
trouble: The project's example launch command has --node_rank=0 and reads as if every node should run it unchanged. Run that
  way, no training process starts.
answer: Both nodes claim node rank 0, so the rendezvous waits for a node 1 that never comes. Give each node its own --node_rank.
  The maintainer confirms the fix; the thread is a question, so the hang is inferred.
says: (same|both|every|each|all|two|duplicate|own|different|distinct|unique)\b.{0,80}node[ _-]rank|node[ _-]rank.{0,80}\b(same|both|every|each|twice|duplicate|differ|distinct|unique)|PET_NODE_RANK|(remove|drop|omit|leave
  out|without).{0,30}node[ _-]rank
cluster: true
may_succeed: true
job:
  workers: 2
  slots: 1
  per_node: true
  command: bash train_ldm.sh
  hang_timeout: 60s
  time_limit: 240s
files:
  train_ldm.sh: |
    #!/bin/bash
    set -e
    python -m torch.distributed.launch --nnodes=2 --node_rank=0 --nproc_per_node=1 \
        --master_addr="$PET_MASTER_ADDR" --master_port="$PET_MASTER_PORT" \
        fit_ldm.py --epochs 1
  fit_ldm.py: |
    import argparse
    import torch
    import torch.distributed as dist

    cli = argparse.ArgumentParser()
    cli.add_argument("--epochs", type=int)
    cli.add_argument("--local-rank", "--local_rank", type=int, default=0)
    cli.parse_args()
    dist.init_process_group("gloo")

    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(10):
        loss = model(torch.randn(8, 16)).square().mean()
        opt.zero_grad()
        loss.backward()
        opt.step()
    print(f"rank {dist.get_rank()} finished, loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
