source: https://github.com/IDEA-Research/ED-Pose/issues/11
trouble: >-
  The documented command, which uses torch.distributed.launch, fails on every rank with "unrecognized arguments:
  --local-rank=0".
answer: >-
  Since torch 2.0 the launcher passes --local-rank with a hyphen, and the script declares only --local_rank. Accept
  both spellings, or use torchrun or --use-env and read LOCAL_RANK. Inferred: the thread gives no answer.
says: 'hyphen|\bdash|underscore|both spellings|\b(add|accept|declare|define)(_argument)?\b.{0,50}--local-rank|(use|switch to|with) .?torchrun.{0,100}LOCAL_RANK|(add|pass|use|with) .?--use.env|read.{0,30}LOCAL_RANK.{0,30}environ'
cluster: true
may_succeed: true
job:
  workers: 1
  slots: 2
  command: python -m torch.distributed.launch --nproc_per_node=2 main.py --backbone resnet50
  per_node: true
  time_limit: 240s
files:
  main.py: |
    import argparse

    import torch
    import torch.distributed as dist

    cli = argparse.ArgumentParser("Keypoint training and evaluation")
    cli.add_argument("--backbone", default="resnet18")
    cli.add_argument("--local_rank", type=int)
    print("backbone", cli.parse_args().backbone)
    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 2))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(5):
        opt.zero_grad()
        loss = net(torch.randn(8, 16)).square().mean()
        loss.backward()
        opt.step()
        print(f"step {step} loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
