source: https://github.com/pytorch/pytorch/issues/19840
trouble: >-
  Adversarial training under DDP raised an error about an unfinished reduction on its second step.
answer: >-
  Some parameters took no part in the loss, so their gradients never arrived and DDP's reduction did not finish. Pass
  find_unused_parameters=True, or make every output count in the loss.
says: find_unused_parameters|unused param|param\w*.{0,60}(not used|no part|(no|without|not (get|receive)\w*( a| any)?)
  grad)
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist
    from torch import nn


    class Adversaries(nn.Module):
        def __init__(self):
            super().__init__()
            self.generator = nn.Linear(4, 12)
            self.critic = nn.Linear(12, 1)

        def forward(self, noise):
            return self.critic(self.generator(noise).detach())


    dist.init_process_group("gloo")
    model = nn.parallel.DistributedDataParallel(Adversaries())
    optimizer = torch.optim.RMSprop(model.module.critic.parameters())
    for frame in range(4):
        optimizer.zero_grad()
        model(torch.randn(6, 4)).mean().backward()
        optimizer.step()
        print("frame", frame, flush=True)
