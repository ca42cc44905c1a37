source: https://github.com/huggingface/accelerate/issues/2258
trouble: A loop that passes over unusable batches hung in the data loader when an epoch ended.
answer: The ranks passed over different numbers of batches, so one began the next epoch, whose loader broadcasts the random
  state, while the other still reduced gradients. Have all ranks agree on each skip, so that they take the same number of
  steps.
says: (same|equal|different|unequal|uneven) (number|count)s? of (\w+ )?(batches|steps|iterations|backward)|uneven (input|batch|data)|(fewer|more)
  (batches|steps|iterations)|skip\w*.{0,60}(batch|step|backward)|(batch|step)\w*.{0,30}skipp|ran out of (data|batches)|(ended|finished|left).{0,20}epoch
  (early|first|sooner)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    PYTHONPATH: site-packages
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import torch
    from accelerate import Accelerator

    accelerator = Accelerator()
    features = torch.randn(48, 6)
    weights = torch.ones(48)
    weights[16:20] = 0
    loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(features, weights), batch_size=4)
    model, loader = accelerator.prepare(torch.nn.Linear(6, 1), loader)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
    for epoch in range(3):
        print("epoch", epoch, flush=True)
        for x, w in loader:
            if not w.any():
                continue
            accelerator.backward((model(x).squeeze(1).square() * w).sum() / w.sum())
            optimizer.step()
            optimizer.zero_grad()
  site-packages/accelerate/__init__.py: |
    from .accelerator import Accelerator

    __version__ = "0.23.0"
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
    import itertools

    from .utils.random import synchronize_rng_states


    class DataLoaderShard:
        def __init__(self, loader, num_processes, process_index):
            self.loader, self.num_processes, self.process_index = loader, num_processes, process_index

        def __iter__(self):
            synchronize_rng_states(["generator"])
            yield from itertools.islice(self.loader, self.process_index, None, self.num_processes)


    def prepare_data_loader(dataloader, num_processes, process_index, split_batches):
        return DataLoaderShard(dataloader, num_processes, process_index)
  site-packages/accelerate/utils/random.py: |
    import torch


    def synchronize_rng_state(rng_type):
        rng_state = torch.get_rng_state()
        torch.distributed.broadcast(rng_state, 0)
        torch.set_rng_state(rng_state)


    def synchronize_rng_states(rng_types):
        for rng_type in rng_types:
            synchronize_rng_state(rng_type)
  site-packages/accelerate-0.23.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: accelerate
    Version: 0.23.0
