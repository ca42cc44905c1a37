import torch
import toy
from torch.distributed.fsdp import fully_shard

torch.distributed.init_process_group("gloo")
rank, world, network = torch.distributed.get_rank(), torch.distributed.get_world_size(), toy.model()
before = toy.weight(network.parameters())
fully_shard(network, mesh=torch.distributed.init_device_mesh("cpu", (world,)))
toy.train(network, rank)
toy.report(rank, world, before, toy.weight(shard.full_tensor() for shard in network.parameters()))
torch.distributed.destroy_process_group()
