source: https://github.com/huggingface/accelerate/issues/223
trouble: The other ranks died of a collective timeout at the start of the next epoch, while the main process was evaluating.
answer: Rank 0 evaluates alone for longer than the process group's timeout. Raise the timeout, or share the evaluation among
  the ranks.
says: (rais|increas|extend|lengthen)\w*.{0,40}time.?out|(longer|larger|higher|bigger)\W+(\w+\W+){0,3}time.?out|(evaluat|validat|scor)\w*.{0,50}(on|across|among|over)
  (all|every|each|the ranks)|time.?out.{0,20}too (short|low|small)
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import time
    from datetime import timedelta

    import torch
    import torch.distributed as dist


    def evaluate(module):
        with torch.no_grad():
            for index in range(200):
                module(torch.randn(32, 10))
                time.sleep(0.5)
                if index % 10 == 0:
                    print(f"eval {index}/200", flush=True)


    dist.init_process_group("gloo", timeout=timedelta(seconds=25))
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(10, 2))
    for epoch in range(3):
        seed = torch.tensor([epoch])
        dist.broadcast(seed, 0)
        torch.manual_seed(seed.item())
        for step in range(5):
            model(torch.randn(8, 10)).sum().backward()
        print(f"epoch {epoch} trained", flush=True)
        if dist.get_rank() == 0:
            evaluate(model.module)
