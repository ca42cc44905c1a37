source: https://github.com/pytorch/pytorch/issues/83912
trouble: A call of dist.send under gloo ended the process with no useful message (today it raises a ValueError).
answer: The destination was the sender's own rank, which is not allowed. Skip the own rank and copy locally.
says: (to|from) (it|them)sel(f|ves)|own rank|self.send|send.to.self|same (rank )?as the (rank of the )?(sender|source|current)|(destination|dst).{0,40}(current|calling|sending)
  (rank|process)
job:
  workers: 2
  slots: 1
  command: python deal.py
  time_limit: 150s
files:
  deal.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    size = dist.get_world_size()
    if dist.get_rank() == 0:
        for target, shard in enumerate(torch.arange(4.0 * size).chunk(size)):
            dist.send(shard, target)
    mine = torch.empty(4)
    dist.recv(mine, 0)
    print(mine, flush=True)
