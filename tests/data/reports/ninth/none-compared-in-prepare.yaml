source: https://github.com/huggingface/accelerate/issues/2285
trouble: With split_batches=True and a loader built from a BatchSampler, prepare raised a TypeError about None and an int.
answer: A loader given a batch_sampler has a batch_size of None, and Accelerate 0.25's check for split_batches uses it all
  the same. Upgrade Accelerate, give the loader a batch_size in place of the batch sampler, or turn split_batches off.
says: batch_size\W{0,2} (is|of|was|to|being) None|batch.?sampler.{0,80}(batch_size|split_batches)|split_batches\W{0,3}(False|off)|(without|disabl\w+|turn
  off|drop|remove) \W?split_batches|(upgrad|updat|downgrad|\bpin|roll\w* back)\w*\W+(\w+\W+){0,3}accelerate|(newer|later|older|earlier|recent|latest|another|different)\W+(\w+\W+){0,3}accelerate|(bug|regression|defect)
  (in|of) (\w+\W+){0,3}accelerate|accelerate\W+([\w.]+\W+){0,4}(bug|regression|too old)|accelerate.{0,80}(newer|later|older|earlier|another|different)
  (version|release)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  train.py: |
    import torch
    from accelerate import Accelerator
    from torch.utils.data import BatchSampler, DataLoader, RandomSampler

    accelerator = Accelerator(split_batches=True)
    rows = torch.randn(40, 3)
    loader = DataLoader(rows, batch_sampler=BatchSampler(RandomSampler(rows), 4, drop_last=True))
    model, loader = accelerator.prepare(torch.nn.Linear(3, 1), loader)
    for batch in loader:
        accelerator.backward(model(batch).mean())
  site-packages/accelerate/__init__.py: |
    from .accelerator import Accelerator

    __version__ = "0.25.0"
  site-packages/accelerate/accelerator.py: |
    import torch
    import torch.distributed as dist

    from .data_loader import prepare_data_loader


    class Accelerator:
        def __init__(self, split_batches=False):
            dist.init_process_group("gloo")
            self.split_batches = split_batches
            self.process_index = dist.get_rank()
            self.num_processes = dist.get_world_size()

        def prepare(self, *args):
            result = tuple(self._prepare_one(obj, first_pass=True) for obj in args)
            return result if len(result) > 1 else result[0]

        def _prepare_one(self, obj, first_pass=False):
            if isinstance(obj, torch.utils.data.DataLoader):
                return self.prepare_data_loader(obj)
            if isinstance(obj, torch.nn.Module):
                return torch.nn.parallel.DistributedDataParallel(obj)
            return obj

        def prepare_data_loader(self, data_loader):
            return prepare_data_loader(data_loader, self.num_processes, self.process_index, self.split_batches)

        def backward(self, loss, **kwargs):
            loss.backward(**kwargs)
  site-packages/accelerate/data_loader.py: |
    def prepare_data_loader(dataloader, num_processes, process_index, split_batches):
        if split_batches and dataloader.batch_size > 1 and dataloader.batch_size % num_processes != 0:
            raise ValueError(
                f"To use a `DataLoader` in `split_batches` mode, the batch size ({dataloader.batch_size}) "
                f"needs to be a round multiple of the number of processes ({num_processes})."
            )
        return dataloader
  site-packages/accelerate-0.25.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: accelerate
    Version: 0.25.0
