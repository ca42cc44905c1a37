source: https://github.com/huggingface/accelerate/issues/2690
trouble: >-
  After the first checkpoint had been written, training made no more progress.
answer: >-
  Only the other processes called wait_for_everyone, in the else branch, while the main one saved and went on. Every
  process must call the barrier.
says: "(every|all( the)?|each) (rank|process).{0,40}(must|ha(s|ve) to|needs? to|should).{0,20}(call|make|reach)\
  |(call|run|make)\\w*.{0,50}(on|in|by|from) (every|all( the)?|each) (rank|process)\
  |(skip|never (reach|call|enter)|not (reach|call|enter)).{0,30}(barrier|wait_for_everyone)"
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
    for step in range(1, 13):
        optimizer.zero_grad()
        model(torch.randn(8, 10)).square().mean().backward()
        optimizer.step()
        if step % 5 == 0:
            if accelerator.is_main_process:
                torch.save(model.module.state_dict(), f"step-{step}.pt")
                print("saved step", step, flush=True)
            else:
                accelerator.wait_for_everyone()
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

        def wait_for_everyone(self):
            dist.barrier()
