"""The advice is tried on what the installed libraries really raise."""

import json
import subprocess
import sys

from mpilaunch.runtime.model import failures
from mpilaunch.runtime.postmortem.autopsy import examine
from mpilaunch.runtime.system.cgroup import Pressure

MISTAKES = {
    "DDP(nn.LazyLinear(2))": "lazy layers",
    "DDP(nn.SyncBatchNorm(2))": "only on GPUs",
    "nn.Linear(2, 2, device='meta').to('cpu')": "to_empty",
    "init_device_mesh('cpu', (2, 2))": "multiply to workers x slots",
    "distribute_tensor(ones, init_device_mesh('cpu', (1,))) + ones": "sharded parameter met",
    "ZeroRedundancyOptimizer(layer.parameters(), torch.optim.SGD).state_dict()": "consolidate_state_dict",
    "layer.load_state_dict(nn.Linear(2, 3).state_dict())": "other sizes",
    "layer.load_state_dict({})": "names differ",
    "layer.load_state_dict(DDP(layer).state_dict())": "prefix `module.`",
    "torch.optim.SGD([layer.bias]).load_state_dict(torch.optim.SGD(layer.parameters()).state_dict())": "other param",
    "torch.save(layer, 'whole.pt'); torch.load('whole.pt')": "weights_only=False",
    "torch.save(ones, 'no/such.pt')": "Create the folder",
    "list(DataLoader([ones, ones[:1]], batch_size=2))": "collate_fn",
    "list(DataLoader([None]))": "cannot be batched",
    "DataLoader([1], shuffle=True, sampler=DistributedSampler([1]))": "let the sampler shuffle",
    "DistributedSampler(iter([1]))": "Shard it yourself",
    "DataLoader([], shuffle=True)": "is empty",
    "ones.sum().backward()": "nothing that trains",
    "loss = layer(ones).exp().sum(); loss.backward(); loss.backward()": "earlier backward pass",
    "torch.optim.SGD([])": "No parameter trains",
    "layer(torch.ones(3))": "Two shapes",
    "ones.cuda()": "more GPUs than",
    "dist.all_reduce(1.5)": "Collectives take tensors",
    "dist.all_reduce(ones.to(torch.uint16))": "this dtype",
    "dist.send(ones, 0)": "send to itself",
    "next(dist.rendezvous('tcp://localhost:1'))": "init_method",
    "__import__('socket').socket().connect_ex(('localhost', 70000))": "not a valid number",
    "from torch import nothing": "installed version",
    "MPI.COMM_WORLD.scatter([1, 2])": "one item for each",
    "MPI.COMM_WORLD.Bcast({})": "lower-case",
    "MPI.COMM_WORLD.Bcast(numpy.array([{}]))": "lower-case",
    "MPI.COMM_WORLD.Allreduce(numpy.ones(2), numpy.ones(3))": "does not divide",
    "MPI.Init()": "started twice",
    "int('tcp://10.0.0.1:80')": "for each Service",
    "input()": "no terminal",
    "layer(ones.double())": "float64",
    "torch.ones(1).expand(2).copy_(ones)": "repeats its memory",
    "nn.Embedding(2, 2)(ones)": "must be integers",
    "layer(ones).backward()": "mean()",
    "layer(ones).numpy()": "detach().cpu()",
    "layer.bias.add_(1)": "forbids this write",
    "layer(torch.inference_mode()(torch.ones)(2))": "inference_mode",
    "nn.Parameter(ones.to(torch.int8))": "Quantized",
    "torch.multinomial(ones * torch.nan, 1)": "NaN",
    "copy.deepcopy(layer(ones))": "computed tensor",
    "copy.deepcopy(dist.group.WORLD)": "holds its process group",
    "torch.optim.lr_scheduler.StepLR(torch.optim.SGD([layer.bias]), 1, last_epoch=3)": "resumed optimizer",
    "torch.autograd.grad(checkpoint(layer, layer(ones), use_reentrant=True).sum(), layer.bias)": "use_reentrant",
    "DataLoader([1]).sampler.set_epoch(1)": "Only a DistributedSampler",
    "DataLoader([1], persistent_workers=True)": "num_workers above 0",
    "next(iter(DataLoader([])))": "ran out",
    "FullyShardedDataParallel(nn.Linear(2, 2))": "needs a GPU",
    "dcp.load({'a': ones}, checkpoint_id='nowhere')": "a file from each rank",
    "dcp.save({'a': ones}, checkpoint_id='c'); dcp.load({'a': torch.ones(3)}, checkpoint_id='c')": "global shape",
    "dist.all_gather([ones, ones], ones)": "one tensor for each rank",
    "dist.all_to_all_single(ones, ones, [1], [1])": "sum of the ranks' parts",
    "dist.new_group([5])": "ranks that do not exist",
    "torch.distributed.rpc.get_worker_info()": "init_rpc",
    "open('lfs.pt', 'w').write('version 1'); torch.load('lfs.pt', weights_only=False)": "Git LFS",
    "pickle.loads(b'c__main__\\nNet\\n.')": "by its name",
    "import torch._six": "its version lacks",
    "next(dist.rendezvous('tcp://localhost:99999', 0, 1))": "not a valid number",
    "pickle.dumps(MPI.COMM_WORLD.Dup())": "nothing in another process",
    "json.loads('')": "read it too early",
    "os.environ['PBS_NOTHING']": "another launcher",
    "MPI.COMM_WORLD.Recv(b'fixed')": "cannot be written",
    "MPI.COMM_WORLD.Bcast(layer.bias)": "detach()",
    "MPI.COMM_WORLD.Bcast(numpy.ones(2, '>f8'))": "byte order",
    "MPI.COMM_WORLD.Bcast([bytearray(8), -1, MPI.INT])": "32-bit",
    "MPI.COMM_WORLD.Bcast([bytearray(3), MPI.INT])": "does not divide",
    "sent = MPI.COMM_WORLD.Isend(numpy.ones(2), 0); MPI.COMM_WORLD.recv()": "no whole pickle",
}
MAKE_THEM = """
import copy, json, os, pickle, sys, traceback
import numpy, torch, torch.distributed as dist, torch.distributed.checkpoint as dcp
from mpi4py import MPI
from torch import nn
from torch.distributed.fsdp import FullyShardedDataParallel
from torch.distributed.optim import ZeroRedundancyOptimizer
from torch.distributed.tensor import distribute_tensor, init_device_mesh
from torch.nn.parallel import DistributedDataParallel as DDP
from torch.utils.checkpoint import checkpoint
from torch.utils.data import DataLoader, DistributedSampler
dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
ones, layer, said = torch.ones(2), nn.Linear(2, 2), {}
for mistake in sys.argv[1:]:
    try:
        exec(mistake)
    except BaseException:
        said[mistake] = traceback.format_exc()
with open("said.json", "w") as file:
    json.dump(said, file)
"""


def test_the_errors_of_the_installed_libraries_get_their_advice(tmp_path):
    command = [sys.executable, "-c", MAKE_THEM, *MISTAKES]
    subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, check=True, timeout=200)
    said, plain = json.loads((tmp_path / "said.json").read_text()), failures.rank_failed(0, "pod", 1)
    causes = {each: examine(plain, "rank 0", 1, said[each].encode(), Pressure()).failure.cause for each in MISTAKES}
    assert not "\n".join(f"{each}: {cause}" for each, cause in causes.items() if MISTAKES[each] not in cause.fix)
