source: https://github.com/deepspeedai/DeepSpeed/issues/942
trouble: >-
  On several GPUs, training stopped for good at the end of an epoch and wrote no checkpoint.
answer: >-
  save_checkpoint is collective, and only rank 0 called it. Every rank must call it.
says: (every|all( the| of the)?|each) (rank|process|worker).{0,40}(must|ha(s|ve) to|needs? to|should).{0,20}(call|make|reach|save)|(call|run|make)\w*.{0,60}(on|in|by|from)
  (every|all( the| of the)?|each) (rank|process|worker)|only (rank 0|rank zero|first (rank|process)|main (rank|process)|one
  (rank|process)).{0,40}(call|sav|enter|reach)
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

    import engine

    model = engine.Engine(torch.nn.Linear(12, 4))
    for epoch in range(2):
        for _ in range(5):
            model.backward(model(torch.randn(8, 12)).square().mean())
        print("epoch", epoch, "done", flush=True)
        if model.global_rank == 0:
            model.save_checkpoint(f"epoch-{epoch}")
  engine.py: |
    """Stands in for DeepSpeed, with the collectives that it uses."""
    import torch
    import torch.distributed as dist


    class Engine:
        def __init__(self, module):
            dist.init_process_group("gloo")
            self.module = module
            self.global_rank = dist.get_rank()

        def __call__(self, batch):
            return self.module(batch)

        def backward(self, loss):
            loss.backward()
            for parameter in self.module.parameters():
                dist.all_reduce(parameter.grad)

        def save_checkpoint(self, tag):
            dist.barrier()
            torch.save(self.module.state_dict(), f"{tag}-{self.global_rank}.pt")
