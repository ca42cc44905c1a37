source: https://github.com/NVIDIA/nccl/issues/1066
trouble: Two ranks on one node failed while NCCL set up its communicator, after a warning from NVML. With another way of
  asking for the GPUs, the same program ran.
answer: Each rank was confined to its own GPU, so NCCL could not find or reach its neighbour's. Let every rank of a node
  see all of the job's GPUs there and choose one by local rank.
says: (only|just) (sees?|ha(s|ve)) (its|their|one)|sees? only|(cannot|can't|can not|not) see.{0,40}gpu|(see|expose|visible).{0,30}\b(all|every|each
  other).{0,30}gpu|all.{0,30}gpus.{0,30}visible|cgroup|gpu.bind|gpus.per.task|isolat\w+.{0,30}gpu|gpus?.{0,30}(isolat|hidden)
replayed: true
job:
  workers: 1
  slots: 2
  command: python check.py
  env:
    NCCL_DEBUG: INFO
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  check.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("nccl")
    print("rank:", dist.get_rank(), flush=True)
    dist.all_reduce(torch.ones(1024, device="cuda:0"))
  site-packages/torch/__init__.py: |
    """Stands in for PyTorch 1.12.1."""
    __version__ = "1.12.1"


    def ones(count, device=None):
        return [1.0] * count
  site-packages/torch/distributed/__init__.py: |
    from .distributed_c10d import get_rank, get_world_size, all_reduce, init_process_group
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


    class ProcessGroupNCCL:
        def allreduce(self, tensors):
            _log("NCCL INFO Bootstrap : Using eno1np0:192.0.2.6<0>")
            _log("NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation")
            _log("NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/IB [2]mlx5_2:1/RoCE [RO]; OOB eno1np0:192.0.2.6<0>")
            _log("NCCL INFO Using network IB")
            if get_rank() == 0:
                print("NCCL version 2.12.12+cuda11.7", flush=True)
            _log("misc/nvmlwrap.cc:181 NCCL WARN nvmlDeviceGetHandleByPciBusId() failed: Not Found")
            _log("NCCL INFO Setting affinity for GPU 0 to " + ("0f,fffc0000" if get_rank() else "03ffff"))
            if get_rank() == 0:
                _log("NCCL INFO Channel 00/02 :    0   1")
                _log("NCCL INFO Channel 01/02 :    0   1")
            time.sleep(1)
            raise RuntimeError(
                "NCCL error in: ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:1191, unhandled cuda error, "
                "NCCL version 2.12.12\nncclUnhandledCudaError: Call to CUDA function failed."
            )


    def all_reduce(tensor):
        default_pg = ProcessGroupNCCL()
        work = default_pg.allreduce([tensor])
        work.wait()
  site-packages/torch-1.12.1.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: torch
    Version: 1.12.1
