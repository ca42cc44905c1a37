source: https://github.com/pytorch/pytorch/issues/130102
trouble: >-
  Four ranks split into two pairs, and some of them never got past their pair's first collective.
answer: >-
  Each rank called new_group only for the pair it belongs to, so the two groups got mixed up. Every rank must create
  every group, in the same order.
says: "new_group.{0,160}(every|all|each|same)\\b|\\b(every|all|each|same)\\b.{0,120}new_group\
  |(create|make)s?.{0,30}(every|all|each|same).{0,20}groups?"
job:
  workers: 2
  slots: 2
  command: python pairs.py
  hang_timeout: 15s
  time_limit: 150s
files:
  pairs.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    rank, size = dist.get_rank(), dist.get_world_size()
    mirror = size - 1 - rank
    print(rank, "pairs with", mirror, flush=True)
    pair = dist.new_group(sorted([rank, mirror]))
    value = torch.tensor([float(rank)])
    dist.all_reduce(value, group=pair)
    dist.barrier()
    print(rank, "has", value.item(), flush=True)
