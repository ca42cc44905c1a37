import deepspeed
import torch
import toy

network = toy.model()
before = toy.weight(network.parameters())
settings = {"train_micro_batch_size_per_gpu": 4, "zero_optimization": {"stage": 1}}
engine, *_ = deepspeed.initialize(model=network, optimizer=torch.optim.Adam(network.parameters()), config=settings)
for inputs, targets in toy.batches(engine.global_rank):
    engine.backward(torch.nn.functional.mse_loss(engine(inputs.to(engine.device)), targets.to(engine.device)))
    engine.step()
toy.report(engine.global_rank, engine.world_size, before, toy.weight(network.parameters()))
torch.distributed.destroy_process_group()
