source: https://github.com/pytorch/pytorch/issues/132644
trouble: A pipeline-parallel example on CPUs with gloo stood still in its first step, and then ended with a timeout and
  reset connections.
answer: 'A bug in torch.distributed.pipelining: it waited for only one of the requests that batch_isend_irecv returns, which
  is right for NCCL and not for gloo. Upgrade PyTorch to a release with the fix, or run on GPUs with NCCL.'
says: (upgrad|updat)\w*\W+(\w+\W+){0,3}(torch|pytorch)|(newer|later|recent|latest)\W+(\w+\W+){0,2}(torch|pytorch)|pipelin\w*.{0,80}(bug|not
  (work|support)\w*|needs? nccl)|(bug|defect).{0,60}pipelin|(use|switch to|try)\W+(the )?nccl\b|batch_isend_irecv
replayed: true
missed: collective-timeout
job:
  workers: 2
  slots: 1
  command: python infer.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  infer.py: |
    import torch
    import torch.distributed as dist
    from torch.distributed.pipelining import ScheduleGPipe

    dist.init_process_group("gloo")
    rank = dist.get_rank()
    print(f"Pipeline stage {rank} {45 if rank == 0 else 21}M params", flush=True)
    schedule = ScheduleGPipe(stage=rank, n_microbatches=4)
    if rank == 0:
        schedule.step(input_ids=torch.ones(512))
    else:
        schedule.step()
  site-packages/torch/__init__.py: |
    """Stands in for PyTorch 2.4.0."""
    __version__ = "2.4.0"


    def ones(count, device=None):
        return [1.0] * count
  site-packages/torch/distributed/__init__.py: |
    from .distributed_c10d import get_rank, get_world_size, init_process_group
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


    class Work:
        def wait(self):
            if get_rank() == 0:
                time.sleep(6.5)
                raise RuntimeError(
                    "[../third_party/gloo/gloo/transport/tcp/pair.cc:525] Read error [127.0.1.1]:42417: "
                    "Connection reset by peer"
                )
            time.sleep(6)
            raise RuntimeError(
                "[../third_party/gloo/gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms "
                "for recv operation to complete"
            )
  site-packages/torch/distributed/pipelining/__init__.py: |
    from .schedules import ScheduleGPipe
  site-packages/torch/distributed/pipelining/schedules.py: |
    from ..distributed_c10d import Work


    class PipelineScheduleSingle:
        def __init__(self, stage, n_microbatches):
            self._stage = stage

        def step(self, *args, **kwargs):
            self._step_microbatches(args, kwargs)


    class ScheduleGPipe(PipelineScheduleSingle):
        def _step_microbatches(self, arg_mbs, kwarg_mbs):
            work = Work()
            work.wait()
  site-packages/torch-2.4.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: torch
    Version: 2.4.0
