import os

import lightning
import torch
import toy


class Module(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.network = toy.model()

    def train_dataloader(self):
        return iter(toy.batches(self.global_rank))

    def training_step(self, batch):
        return torch.nn.functional.mse_loss(self.network(batch[0]), batch[1])

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.05)

    def on_train_end(self):
        before = toy.weight(toy.model().parameters())
        toy.report(self.global_rank, self.trainer.world_size, before, toy.weight(self.parameters()))


# Lightning wants to be told the shape, and checks it against the world.
devices = int(os.environ["LOCAL_WORLD_SIZE"])
nodes = int(os.environ["WORLD_SIZE"]) // devices
trainer = lightning.Trainer(accelerator="cpu", devices=devices, num_nodes=nodes, max_epochs=1, barebones=True)
trainer.fit(Module())
