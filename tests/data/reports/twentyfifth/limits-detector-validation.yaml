source: https://github.com/Peterande/D-FINE/issues/22
trouble: >-
  A detector's validation stops inside the DataLoader ("received 0 items of ancdata" in the report). Using one
  loader worker does not help.
answer: >-
  Every tensor from a loader worker holds a file descriptor, and validation keeps them all, so the process reaches
  its limit of open files. torch.multiprocessing.set_sharing_strategy('file_system') solved it; num_workers=0 or
  cloning the kept tensors also works. The ulimit line stands for the reporter's limit.
says: 'file descriptors?|open.files? limit|limit (of|on) open files|too many (open )?files|ulimit -n|nofile|sharing.strategy'
cluster: true
job:
  workers: 1
  slots: 2
  command: bash val.sh
  per_node: true
  time_limit: 240s
files:
  val.sh: |
    #!/bin/bash
    ulimit -n 1024
    torchrun --nproc_per_node=2 --master_port=7777 val.py
  val.py: |
    import torch
    import torch.distributed as dist


    class Images(torch.utils.data.Dataset):
        def __len__(self):
            return 2000

        def __getitem__(self, i):
            return {"boxes": torch.rand(3, 4), "labels": torch.randint(80, (3,)), "image_id": torch.tensor([i])}


    dist.init_process_group("gloo")
    data = Images()
    sampler = torch.utils.data.DistributedSampler(data, shuffle=False)
    targets = []
    for batch in torch.utils.data.DataLoader(data, batch_size=16, sampler=sampler, num_workers=1, collate_fn=list):
        targets += batch
    count = torch.tensor(len(targets))
    dist.all_reduce(count)
    print("evaluated", count.item())
    dist.destroy_process_group()
