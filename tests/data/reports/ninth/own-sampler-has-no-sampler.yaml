source: https://github.com/huggingface/accelerate/issues/2091
trouble: A loader with the user's own batch sampler worked under Accelerate 0.20.3. Under 0.24.0, prepare raised that the
  sampler has no attribute 'sampler'.
answer: A regression in Accelerate 0.24.0, which assumes that every batch sampler wraps another sampler as torch's BatchSampler
  does. Use another release of Accelerate, or give the class a sampler attribute.
says: (subclass|inherit|deriv)\w*.{0,40}BatchSampler|(give|add|defin|set)\w*.{0,50}\bsampler\W{0,2} attribute|self\.sampler|(upgrad|updat|downgrad|\bpin|roll\w*
  back)\w*\W+(\w+\W+){0,3}accelerate|(newer|later|older|earlier|recent|latest|another|different)\W+(\w+\W+){0,3}accelerate|(bug|regression|defect)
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


    class MySampler:
        def __init__(self, count, width):
            self.groups = [list(range(start, start + width)) for start in range(0, count, width)]

        def __iter__(self):
            return iter(self.groups)

        def __len__(self):
            return len(self.groups)


    accelerator = Accelerator()
    loader = torch.utils.data.DataLoader(torch.randn(32, 5), batch_sampler=MySampler(32, 4))
    model, loader = accelerator.prepare(torch.nn.Linear(5, 1), loader)
    for batch in loader:
        accelerator.backward(model(batch).mean())
  site-packages/accelerate/__init__.py: |
    from .accelerator import Accelerator

    __version__ = "0.24.0"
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
    from torch.utils.data import BatchSampler, RandomSampler


    def prepare_data_loader(dataloader, num_processes, process_index, split_batches):
        sampler_is_batch_sampler = isinstance(dataloader.sampler, BatchSampler)
        if sampler_is_batch_sampler:
            sampler = dataloader.sampler.sampler
        else:
            sampler = dataloader.batch_sampler.sampler
        if isinstance(sampler, RandomSampler):
            sampler.generator = None
        return dataloader
  site-packages/accelerate-0.24.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: accelerate
    Version: 0.24.0
