source: https://github.com/huggingface/accelerate/issues/3624
trouble: A loader over an IterableDataset whose batches hold text worked alone, but failed at its first batch once Accelerate had prepared it.
answer: For iterable datasets the main process joins and sends out the batches, which works for tensors only; set dispatch_batches=False, or keep strings out of the batch.
says: 'dispatch_batches|dispatch\w*.{0,60}batch|(remove|drop|tokeni[sz]e|keep|leave).{0,40}(string|text|non-tensor)|batch\w*.{0,60}(strings|non-tensor|only (hold|contain) tensors|tensors only)'
needs: [accelerate]
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch
    from accelerate import Accelerator
    from torch.utils.data import DataLoader, IterableDataset
    class Shards(IterableDataset):
        def __iter__(self):
            for n in range(32):
                yield {"pixels": torch.randn(8), "caption": f"picture {n}"}
    accelerator = Accelerator(cpu=True)
    net, loader = accelerator.prepare(torch.nn.Linear(8, 1), DataLoader(Shards(), batch_size=4))
    for batch in loader:
        accelerator.backward(net(batch["pixels"]).mean())
