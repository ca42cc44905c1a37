source: https://github.com/huggingface/accelerate/issues/2367
trouble: A loader whose batches hold images of different sizes failed with a size mismatch once it had passed through accelerator.prepare.
answer: Accelerate joins the batches on the main process to dispatch them; set dispatch_batches=False, or do not prepare the loader.
says: 'dispatch_batches|split_batches|batches of different size|(not|n.t) prepare.{0,20}loader'
needs: [accelerate]
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 60s, time_limit: 150s}
files:
  train.py: |
    import torch
    from accelerate import Accelerator
    from torch.utils.data import DataLoader, IterableDataset
    class Photos(IterableDataset):
        def __iter__(self):
            return (torch.rand(3, 16 + n, 20 + n) for n in range(16))
    accelerator = Accelerator(cpu=True)
    loader = accelerator.prepare(DataLoader(Photos(), batch_size=2, collate_fn=list))
    for photos in loader:
        print([p.shape for p in photos], flush=True)
