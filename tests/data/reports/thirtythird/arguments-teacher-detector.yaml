source: https://github.com/hnuzhy/SSDA-YOLO/issues/26
trouble: The project's example command prints a deprecation warning and the script's usage text, although the script declares --local_rank.
answer: Since torch 2.0, torch.distributed.launch passes --local-rank with a hyphen; the script declares only --local_rank. Declare
  both, or use torchrun or --use-env and read LOCAL_RANK. Inferred from the thread's log.
says: hyphen|underscore|spelling|torchrun|use.env|(?-i:LOCAL_RANK)(?!\])|(add|accept|declare|rename).{0,80}--local-rank
cluster: true
job:
  workers: 2
  slots: 2
  per_node: true
  command: python -m torch.distributed.launch --nproc_per_node 2 adapt.py --epochs 2 --teacher-decay 0.99
  time_limit: 240s
files:
  adapt.py: |
    import argparse

    cli = argparse.ArgumentParser()
    cli.add_argument("--epochs", type=int, default=1)
    cli.add_argument("--teacher-decay", type=float, default=0.9)
    cli.add_argument("--local_rank", type=int, default=-1)
    options = cli.parse_args()

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(32, 4))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(20):
        opt.zero_grad()
        net(torch.randn(16, 32)).square().mean().backward()
        opt.step()
    print("rank", dist.get_rank(), "finished", flush=True)
    dist.destroy_process_group()
