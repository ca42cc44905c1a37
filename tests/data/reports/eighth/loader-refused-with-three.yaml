source: https://github.com/huggingface/accelerate/issues/358
trouble: A script that ran on two GPUs raised a ValueError from prepare on three.
answer: With split_batches each batch is divided among the processes, and 8 does not divide by 3. Choose a batch size that
  is a multiple of the number of processes.
says: (multiple of|divisible by|divid\w+ (evenly )?(by|among)).{0,30}(process|rank|world.size|GPUs|\b3\b)
replayed: true
job:
  workers: 1
  slots: 3
  command: python check.py
  time_limit: 150s
files:
  check.py: |
    import torch

    from accelerate import Accelerator

    accelerator = Accelerator(split_batches=True)
    loader = accelerator.prepare(torch.utils.data.DataLoader(range(96), batch_size=8))
    print(sum(len(batch) for batch in loader))
  accelerate.py: |
    """Stands in for Accelerate."""
    import torch.distributed as dist


    class Accelerator:
        def __init__(self, split_batches=False):
            dist.init_process_group("gloo")
            dist.barrier()
            self.split_batches = split_batches

        def prepare(self, loader):
            size, count = loader.batch_size, dist.get_world_size()
            if self.split_batches and size % count:
                raise ValueError(
                    f"To use a `DataLoader` in `split_batches` mode, the batch size ({size}) "
                    f"needs to be a round multiple of the number of processes ({count})."
                )
            return (batch.chunk(count)[dist.get_rank()] for batch in loader)
