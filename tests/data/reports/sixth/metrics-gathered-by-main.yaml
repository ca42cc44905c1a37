source: https://github.com/huggingface/accelerate/issues/2785
trouble: >-
  Training stopped for good where the loss was gathered for the log.
answer: >-
  The gather stood under is_main_process, but it is a collective that every process must call. Move it out of the
  condition.
says: "(every|all( the)?|each) (rank|process).{0,40}(must|ha(s|ve) to|needs? to|should).{0,20}(call|make|reach)\
  |(call|run|make)\\w*.{0,50}(on|in|by|from) (every|all( the)?|each) (rank|process)\
  |only.{0,20}(rank 0|main process).{0,60}gather|gather.{0,60}only.{0,20}(rank 0|main process)"
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import torch

    from accelerator import Accelerator

    accelerator = Accelerator()
    model = accelerator.prepare(torch.nn.Linear(10, 3))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for epoch in range(3):
        for _ in range(4):
            loss = model(torch.randn(8, 10)).square().mean()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        print("epoch", epoch, "done", flush=True)
        if accelerator.is_main_process:
            print("loss", accelerator.gather_for_metrics(loss.detach()).mean().item(), flush=True)
  accelerator.py: |
    """Stands in for Accelerate, with the collectives that it uses."""
    import torch
    import torch.distributed as dist


    class Accelerator:
        def __init__(self):
            dist.init_process_group("gloo")
            self.is_main_process = dist.get_rank() == 0

        def prepare(self, model):
            return torch.nn.parallel.DistributedDataParallel(model)

        def gather_for_metrics(self, tensor):
            parts = [torch.empty_like(tensor) for _ in range(dist.get_world_size())]
            dist.all_gather(parts, tensor)
            return torch.stack(parts)
