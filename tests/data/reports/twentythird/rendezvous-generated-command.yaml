source: https://github.com/meta-pytorch/torchx/pull/761
trouble: >-
  A job tool builds one torchrun command for every replica. With the static backend chosen in place of c10d, the
  two-node job does not start.
answer: >-
  The static backend does not hand out node numbers, and the command has no --node_rank, so every node takes the
  default 0 and node 1 never joins. Pass each replica's own index as --node_rank, or use the c10d backend.
says: '(no|without|missing|lacks?|pass|add|give|set|same|own|different|distinct)\b.{0,50}node.rank|node.rank.{0,60}(missing|default|not (given|set|passed)|same|both|every)|(both|every|all|each) (node|worker)s?.{0,50}(node|rank) 0|(use|switch to).{0,30}c10d'
cluster: true
may_succeed: true
job:
  workers: 2
  slots: 1
  command: python replica.py --backend static --replicas 2 train.py
  per_node: true
  hang_timeout: 35s
  time_limit: 240s
files:
  replica.py: |
    import argparse
    import os

    cli = argparse.ArgumentParser()
    cli.add_argument("--backend", default="c10d")
    cli.add_argument("--replicas", type=int, default=1)
    cli.add_argument("program")
    opts = cli.parse_args()
    head = os.environ["MASTER_ADDR"]
    words = ["torchrun", "--rdzv_backend", opts.backend, "--rdzv_endpoint", f"{head}:29611", "--rdzv_id", "app-41"]
    words += ["--nnodes", str(opts.replicas), "--nproc_per_node", "1", opts.program]
    os.execvp(words[0], words)
  train.py: |
    import torch.distributed as dist

    from loop import fit

    dist.init_process_group("gloo")
    fit()
  loop.py: |
    import torch
    from torch.nn.parallel import DistributedDataParallel


    def fit(steps=5):
        net = DistributedDataParallel(torch.nn.Linear(16, 2))
        opt = torch.optim.SGD(net.parameters(), lr=0.05)
        for step in range(steps):
            loss = net(torch.randn(8, 16)).square().mean()
            opt.zero_grad()
            loss.backward()
            opt.step()
            print(f"step {step} loss {loss.item():.4f}", flush=True)
