source: https://github.com/Lightning-AI/pytorch-lightning/issues/17212
trouble: A GAN with manual optimization failed under DDP on parameters that took no part in the loss, though all its layers are used.
answer: Each backward pass reaches only one of the two networks, while DDP waits for every parameter; use the strategy that finds unused parameters.
says: 'find_unused_parameters|unused param|parameters.{0,50}(not used|no gradient|unused|no part)'
needs: [lightning]
job: {workers: 2, slots: 1, command: torchrun train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, lightning as L
    class Gan(L.LightningModule):
        def __init__(self):
            super().__init__()
            self.maker, self.judge = torch.nn.Linear(4, 8), torch.nn.Linear(8, 1)
            self.automatic_optimization = False
        def training_step(self, real, index):
            fake = self.maker(torch.randn(len(real), 4))
            opt = self.optimizers()[index % 2]
            loss = -self.judge(fake).mean() if index % 2 else (self.judge(fake.detach()) - self.judge(real)).mean()
            opt.zero_grad()
            self.manual_backward(loss)
            opt.step()
        def configure_optimizers(self):
            return [torch.optim.SGD(part.parameters(), lr=0.1) for part in (self.judge, self.maker)]
    trainer = L.Trainer(accelerator="cpu", devices=1, num_nodes=2, strategy="ddp", max_epochs=1, logger=False, enable_checkpointing=False)
    trainer.fit(Gan(), torch.utils.data.DataLoader(torch.randn(32, 8), batch_size=4))
