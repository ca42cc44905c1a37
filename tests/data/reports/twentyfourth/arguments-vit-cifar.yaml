source: https://github.com/jeonsworld/ViT-pytorch/issues/58
trouble: >-
  The README's torch.distributed.launch command ends in an argument error on every rank, although the script has a
  local rank option.
answer: >-
  Since torch 2.0 the launcher passes --local-rank with a hyphen, and the script declares only --local_rank. Accept
  both spellings, or use torchrun and read LOCAL_RANK from the environment.
says: 'hyphen|\bdash|underscore|both spellings|--local-rank.{0,120}--local_rank|--local_rank.{0,40}(to|and|as|not|but) .{0,40}--local-rank|(read|take|get|use)\w* .{0,40}(environ.{0,6}LOCAL_RANK|LOCAL_RANK.{0,30}env)'
cluster: true
job:
  workers: 1
  slots: 2
  command: "python3 -m torch.distributed.launch --nproc_per_node=2 train.py --name cifar10-run --dataset cifar10"
  per_node: true
  time_limit: "240s"
files:
  train.py: |
    import argparse

    import torch
    import torch.distributed as dist

    p = argparse.ArgumentParser()
    p.add_argument("--name", required=True)
    p.add_argument("--dataset", choices=["cifar10", "cifar100"])
    p.add_argument("--local_rank", type=int, default=-1)
    args = p.parse_args()
    net = torch.nn.TransformerEncoderLayer(16, 2, 32)
    if args.local_rank >= 0:
        dist.init_process_group("gloo")
        net = torch.nn.parallel.DistributedDataParallel(net)
    net(torch.randn(5, 2, 16)).mean().backward()
    print(args.name, "finished")
