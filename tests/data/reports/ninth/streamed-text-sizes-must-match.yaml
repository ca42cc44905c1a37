source: https://github.com/huggingface/accelerate/issues/2023
trouble: With an iterable data set and batches padded to their own longest text, training ran on one process, and on two
  it raised that the sizes of tensors must match.
answer: For an iterable data set, Accelerate has rank 0 fetch one batch for each process and join them, which needs equal
  lengths. Set dispatch_batches=False or split_batches=True, or pad every batch to one length.
says: dispatch_batches|split_batches|\bpad\w*.{0,60}(same|one|fixed|equal|common|max\w*)[ _](\w+ )?(length|size|shape)|batches.{0,50}(different|unequal|differing|varying)
  (sequence )?lengths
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
    from torch.nn.utils.rnn import pad_sequence


    class Corpus(torch.utils.data.IterableDataset):
        def __iter__(self):
            for words in (6, 4, 7, 5) * 8:
                yield torch.randint(1, 100, (words,))


    def collate(rows):
        return {"input_ids": pad_sequence(rows, batch_first=True)}


    accelerator = Accelerator()
    loader = torch.utils.data.DataLoader(Corpus(), batch_size=2, collate_fn=collate)
    model, loader = accelerator.prepare(torch.nn.Embedding(100, 8), loader)
    for batch in loader:
        accelerator.backward(model(batch["input_ids"]).mean())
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
    from .utils.operations import broadcast_object_list, concatenate


    class DataLoaderDispatcher:
        def __init__(self, loader, num_processes, process_index):
            self.loader, self.num_processes, self.process_index = loader, num_processes, process_index

        def _fetch_batches(self, iterator):
            batch = None
            if self.process_index == 0:
                try:
                    batches = [next(iterator) for _ in range(self.num_processes)]
                    batch = concatenate(batches, dim=0)
                except StopIteration:
                    pass
            batch_info = [batch]
            broadcast_object_list(batch_info)
            return batch_info[0]

        def __iter__(self):
            main_iterator = iter(self.loader)
            next_batch = self._fetch_batches(main_iterator)
            while next_batch is not None:
                yield {k: v.chunk(self.num_processes)[self.process_index] for k, v in next_batch.items()}
                next_batch = self._fetch_batches(main_iterator)


    def prepare_data_loader(dataloader, num_processes, process_index, split_batches):
        return DataLoaderDispatcher(dataloader, num_processes, process_index)
  site-packages/accelerate/utils/operations.py: |
    import torch


    def broadcast_object_list(object_list, from_process=0):
        torch.distributed.broadcast_object_list(object_list, src=from_process)


    def concatenate(data, dim=0):
        if isinstance(data[0], dict):
            return type(data[0])({k: concatenate([d[k] for d in data], dim=dim) for k in data[0].keys()})
        return torch.cat(data, dim=dim)
  site-packages/accelerate-0.23.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: accelerate
    Version: 0.23.0
