source: https://github.com/Lightning-AI/pytorch-lightning/issues/12190
trouble: >-
  Training hung when one rank met a batch without labels and returned a fresh zero as its loss.
answer: >-
  That zero is not connected to the model, so its backward pass joins no gradient reduction and the other ranks wait.
  Derive the zero from the output, or skip the batch on every rank.
says: "loss.{0,80}(not connected|disconnected|detached|constant|not depend|no gradient)|(constant|detached) loss\
  |(times|by|\\*) ?(0|zero)\\b|skip\\w*.{0,60}(backward|batch|step|reduction)\
  |(different|unequal|uneven|same) (number|count)s? of (backward|gradient)"
job:
  workers: 2
  slots: 1
  command: python detect.py
  hang_timeout: 12s
  time_limit: 150s
files:
  detect.py: |
    import torch
    import torch.distributed as dist
    from torch import nn
    from torch.nn.parallel import DistributedDataParallel


    def training_step(model, images, boxes):
        predicted = model(images)
        if len(boxes) == 0:
            return torch.zeros((), requires_grad=True)
        return (predicted - boxes).abs().mean()


    dist.init_process_group("gloo")
    model = DistributedDataParallel(nn.Linear(20, 4))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
    for step in range(8):
        labelled = 0 if (step, dist.get_rank()) == (4, 1) else 6
        loss = training_step(model, torch.randn(6, 20), torch.rand(labelled, 4))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        print("step", step, flush=True)
    dist.barrier()
