source: https://github.com/pytorch/pytorch/issues/72346
trouble: A broadcast in a new group said that rank 0 is not part of the group, although the group was made with every rank.
answer: The ranks were given to new_group as a tensor, so the group's table is keyed by tensors, which no int equals. Pass
  a list of Python ints (.tolist()).
says: tolist|\.item\(\)|(python|plain|native|ordinary) int|list of int|ranks?\b.{0,50}\b(as|is|are|were|was) (a )?tensors?|tensors?.{0,30}(instead
  of|rather than|not) (a list|int)
job:
  workers: 2
  slots: 1
  command: python share.py
  time_limit: 150s
files:
  share.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    layout = torch.arange(dist.get_world_size()).reshape(1, -1)
    row = dist.new_group(layout[0])
    weights = torch.full((8,), float(dist.get_rank()))
    dist.broadcast(weights, src=0, group=row)
    print(weights, flush=True)
    dist.destroy_process_group()
