source: https://github.com/pytorch/pytorch/issues/152077
trouble: DistributedDataParallel failed at its start with an unhandled CUDA error on an RTX 5090.
answer: That PyTorch and its NCCL were built for CUDA 11.8 and hold no code for the card's architecture, sm_120. Install
  a PyTorch built for CUDA 12.8 or later.
says: sm_?120|architecture|compute capabilit|blackwell|cu128|cuda 12\.8|too (old|new)|(not|n.t) (built|compiled) for|no
  (code|kernels?) for|(upgrad|updat)\w*\W+(\w+\W+){0,3}(torch|pytorch|nccl)|(newer|later|recent|latest)\W+(\w+\W+){0,2}(torch|pytorch|nccl)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  env:
    NCCL_DEBUG: INFO
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist
    from torch.nn.parallel import DistributedDataParallel

    dist.init_process_group("nccl")
    torch.cuda.set_device(0)
    model = DistributedDataParallel(torch.ones(64, device="cuda"), device_ids=[0])
  site-packages/torch/__init__.py: |
    """Stands in for PyTorch 2.0.1."""
    from . import cuda

    __version__ = "2.0.1+cu118"


    def ones(count, device=None):
        return [1.0] * count
  site-packages/torch/distributed/__init__.py: |
    from .distributed_c10d import get_rank, get_world_size, init_process_group, _verify_params_across_processes
  site-packages/torch/distributed/distributed_c10d.py: |
    import os
    import socket
    import time


    def _log(text):
        pid = os.getpid()
        print(f"{socket.gethostname()}:{pid}:{pid + 80} [0] {text}", flush=True)


    def get_rank():
        return int(os.environ["RANK"])


    def get_world_size():
        return int(os.environ["WORLD_SIZE"])


    def init_process_group(backend):
        pass


    def _verify_params_across_processes(tensors):
        _log("NCCL INFO Bootstrap : Using eth0:192.0.2.2<0>")
        _log("NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation")
        _log("NCCL INFO cudaDriverVersion 12080")
        print("NCCL version 2.14.3+cuda11.8", flush=True)
        _log("NCCL WARN Cuda failure 'named symbol not found'")
        _log("NCCL INFO Using network Socket")
        raise RuntimeError("NCCL Error 1: unhandled cuda error")
  site-packages/torch/cuda/__init__.py: |
    import warnings

    NOTICE = """
    NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
    The current PyTorch install supports CUDA capabilities sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90.
    """


    def set_device(device):
        warnings.warn(NOTICE)
  site-packages/torch/nn/parallel/__init__.py: |
    from .distributed import DistributedDataParallel
  site-packages/torch/nn/parallel/distributed.py: |
    import torch.distributed as dist


    class DistributedDataParallel:
        def __init__(self, module, device_ids=None):
            dist._verify_params_across_processes(module)
  site-packages/torch-2.0.1+cu118.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: torch
    Version: 2.0.1+cu118
