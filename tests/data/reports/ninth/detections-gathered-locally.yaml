source: https://github.com/pytorch/pytorch/issues/156627
trouble: An all_gather of tensors of different lengths, which the documentation allows, failed when the code was tried on
  CPUs.
answer: Gloo requires all tensors of an all_gather to have one size; only NCCL takes uneven ones. Pad to the longest, use
  all_gather_object, or use NCCL.
says: \bpad(ded|ding|s)?\b|all_gather_object|uneven|(same|equal|one|identical) (size|shape|length)|equally.sized|(sizes?|shapes?|lengths?).{0,30}differ|different
  (size|shape|length)
job:
  workers: 2
  slots: 1
  command: python evaluate.py
  time_limit: 150s
files:
  evaluate.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    scores = torch.rand(5 + 3 * dist.get_rank())
    counts = [torch.zeros(1, dtype=torch.long) for _ in range(dist.get_world_size())]
    dist.all_gather(counts, torch.tensor([len(scores)]))
    parts = [torch.empty(int(count)) for count in counts]
    dist.all_gather(parts, scores)
    print(torch.cat(parts).mean(), flush=True)
