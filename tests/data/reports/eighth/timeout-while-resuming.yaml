source: https://github.com/pytorch/pytorch/issues/122529
trouble: >-
  Loading a distributed checkpoint through a custom reader ended in a collective's timeout, with no other error.
answer: >-
  The reader raised on one rank. The loader catches that and holds it until all ranks have exchanged results; the other
  rank was still reading, so the exchange timed out first and hid the real exception. Log exceptions inside read_data
  (or lengthen the timeout to let it surface), and mend the failed read.
says: (hid|mask|swallow|conceal|caught|captur|held|holds|defer)\w*.{0,60}(exception|error)|(exception|error).{0,60}(hidden|masked|swallowed|concealed|caught|captured|held
  back|deferred)|(read_data|reader|read of).{0,40}(rais|fail|threw)|fail\w* to read|part-1
job:
  workers: 2
  slots: 1
  command: python resume.py
  time_limit: 150s
files:
  resume.py: |
    from datetime import timedelta

    import torch
    import torch.distributed as dist
    import torch.distributed.checkpoint as dcp

    from bucket import BucketReader

    dist.init_process_group("gloo")
    state = {"weight": torch.zeros(8, 8)}
    dcp.save(state, checkpoint_id=f"cache-{dist.get_rank()}", no_dist=True)
    dist.barrier()
    group = dist.new_group(timeout=timedelta(seconds=8))
    print("resuming", flush=True)
    dcp.load(state, storage_reader=BucketReader(f"cache-{dist.get_rank()}"), process_group=group)
    print("resumed", flush=True)
  bucket.py: |
    import time

    import torch.distributed as dist
    from torch.distributed.checkpoint import FileSystemReader

    PARTS = {"part-0": 30}


    class BucketReader(FileSystemReader):
        def read_data(self, plan, planner):
            key = f"part-{dist.get_rank()}"
            if key not in PARTS:
                raise FileNotFoundError(key)
            for _ in range(PARTS[key]):
                time.sleep(1)
            return super().read_data(plan, planner)
