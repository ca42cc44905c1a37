source: https://github.com/Lightning-AI/pytorch-lightning/issues/6517
trouble: Every GAN that the user tried on two GPUs raised that a reduction of the prior iteration had not finished.
answer: One DDP wrapper holds both networks, and each step gives gradients to one of them only. Pass find_unused_parameters=True,
  or wrap each network by itself.
says: find_unused_parameters|unused param|parameters?.{0,40}(not used|no gradient|(did|do|does) not (get|receive|take part))
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist
    from torch.nn.functional import softplus


    class GAN(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.generator = torch.nn.Linear(4, 8)
            self.critic = torch.nn.Linear(8, 1)

        def forward(self, real, turn):
            fake = self.generator(torch.randn(len(real), 4))
            if turn == 0:
                return softplus(-self.critic(fake)).mean()
            return softplus(self.critic(fake.detach())).mean() + softplus(-self.critic(real)).mean()


    dist.init_process_group("gloo")
    gan = GAN()
    model = torch.nn.parallel.DistributedDataParallel(gan)
    optimizers = [torch.optim.Adam(part.parameters()) for part in (gan.generator, gan.critic)]
    for step in range(10):
        for turn, optimizer in enumerate(optimizers):
            optimizer.zero_grad()
            model(torch.randn(16, 8), turn).backward()
            optimizer.step()
