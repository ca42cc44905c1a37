source: https://github.com/Lightning-AI/pytorch-lightning/issues/8821
trouble: DDP training crashed after a few epochs with a CUDA initialization error and an aborted DataLoader worker.
answer: Under Lightning 1.4.1 a forked DataLoader worker ends up freeing CUDA tensors of its parent, and CUDA cannot be used
  after a fork. Change the Lightning version (1.4.0 works), or do not fork workers.
says: \bfork|num_workers\W{1,5}0|num_workers to 0|persistent_workers|multiprocessing_context|spawn\W+(\w+\W+){0,2}(method|context)|start.method.{0,20}spawn|(upgrad|updat|downgrad|pin\b|roll\w*
  back)\w*\W+(\w+\W+){0,3}(lightning)|(newer|older|later|earlier|latest|another|different|previous)\W+(\w+\W+){0,2}(lightning)|(CUDA|GPU)
  tensors?.{0,60}(DataLoader|loader) worker|worker.{0,40}(cannot|must not|can't) (use|touch|initiali[sz]e) (CUDA|the GPU)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch

    from pytorch_lightning import Trainer

    loader = torch.utils.data.DataLoader(torch.randn(16, 32), batch_size=4, num_workers=1)
    Trainer(max_epochs=20).fit(torch.nn.Linear(32, 2), loader)
  pytorch_lightning.py: |
    """Stands in for Lightning 1.4.1 on GPUs."""
    import os
    import resource
    import sys

    import torch
    import torch.distributed as dist

    TEXT = """terminate called after throwing an instance of 'c10::CUDAError'
      what():  CUDA error: initialization error
    CUDA kernel errors might be asynchronously reported at some other API call,so the stacktrace below might be incorrect.
    For debugging consider passing CUDA_LAUNCH_BLOCKING=1.
    Exception raised from insert_events at ../c10/cuda/CUDACachingAllocator.cpp:1089 (most recent call first):
    frame #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x42 (0x7f31c2a4da22 in libc10.so)
    frame #1: <unknown function> + 0x10983 (0x7f31c2cae983 in libc10_cuda.so)
    frame #2: c10::cuda::CUDACachingAllocator::raw_delete(void*) + 0x1a7 (0x7f31c2cb0027 in libc10_cuda.so)
    frame #3: c10::TensorImpl::release_resources() + 0x54 (0x7f31c2a375a4 in libc10.so)"""


    def native(worker):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        print(TEXT, file=sys.stderr, flush=True)
        os.abort()


    class Trainer:
        def __init__(self, max_epochs):
            self.max_epochs = max_epochs
            rank, world = int(os.environ["RANK"]), os.environ["WORLD_SIZE"]
            print(f"initializing ddp: GLOBAL_RANK: {rank}, MEMBER: {rank + 1}/{world}", flush=True)
            dist.init_process_group("gloo")

        def fit(self, module, loader):
            model = torch.nn.parallel.DistributedDataParallel(module)
            loader.multiprocessing_context = "fork"
            for epoch in range(self.max_epochs):
                print(f"Epoch {epoch}:   0%", flush=True)
                if (epoch, dist.get_rank()) == (4, 1):
                    loader.worker_init_fn = native
                for batch in loader:
                    model(batch).sum().backward()
