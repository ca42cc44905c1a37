source: https://github.com/pytorch/pytorch/issues/173608
trouble: >-
  Every rank called new_group with the same arguments in the same order, and yet the job stuck in one of the calls.
answer: >-
  With use_local_synchronization=True the group's name is a hash that includes how many groups this rank belongs to. After
  a group that left some ranks out, the ranks compute different names and never meet. Drop use_local_synchronization,
  or make the groups of all ranks first.
says: (use_)?local.synchroni[sz]ation.{0,120}(name|hash|differ|False|drop|remov)|(drop|remov|without|omit|leave out|turn
  off|disabl)\w*.{0,30}local.synchroni|pg_names|group.{0,12}names?.{0,40}(differ|mismatch|disagree)|differ\w* (group )?names|differ\w*
  numbers? of (process )?groups
job:
  workers: 2
  slots: 1
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    from layout import make_group

    dist.init_process_group("gloo")
    everyone = list(range(dist.get_world_size()))
    embedding = make_group("embedding", everyone[:1])
    data = make_group("data", everyone)
    dist.all_reduce(torch.ones(4), group=data)
  layout.py: |
    import torch.distributed as dist

    OPTIONS = {"backend": "gloo", "use_local_synchronization": True}


    def make_group(label, ranks):
        print(f"rank {dist.get_rank()}: {label} group {ranks}", flush=True)
        return dist.new_group(ranks, **OPTIONS)
