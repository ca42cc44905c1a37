source: https://github.com/huggingface/accelerate/issues/1471
trouble: Resuming with load_state worked on one GPU, and ran out of GPU memory on several.
answer: Every rank loaded the checkpoint onto the GPU that had saved it, GPU 0. Load with map_location set to the CPU or the
  rank's own device, as a later Accelerate does.
says: map_location|(upgrad|updat|downgrad|pin\b|roll\w* back)\w*\W+(\w+\W+){0,3}(accelerate)|(newer|older|later|earlier|latest|another|different|previous)\W+(\w+\W+){0,2}(accelerate)|load\w*.{0,50}(on|onto|to|into)
  (the )?(CPU|host memory)|(every|all( of)?( the)?|each|both) (rank|process|worker|GPU).{0,80}(GPU 0|cuda:0|first GPU|same
  GPU)|(GPU|device) (that|which|where) .{0,20}saved
replayed: true
job:
  workers: 1
  slots: 2
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch

    from accelerate import Accelerator

    accelerator = Accelerator()
    model = accelerator.prepare(torch.nn.Linear(8, 8))
    accelerator.print("Resuming from checkpoint checkpoint-1500")
    accelerator.load_state("output/checkpoint-1500")
    for step in range(1500, 1510):
        model(torch.randn(4, 8)).sum().backward()
  accelerate.py: |
    """Stands in for Accelerate 0.19."""
    import torch
    import torch.distributed as dist

    import serialization


    def load_accelerator_state(input_dir):
        serialization.load(f"{input_dir}/pytorch_model.bin")
        print("INFO - accelerate.checkpointing - All model weights loaded successfully", flush=True)
        serialization.load(f"{input_dir}/optimizer.bin")


    class Accelerator:
        def __init__(self):
            dist.init_process_group("gloo")

        def print(self, text):
            if dist.get_rank() == 0:
                print(text, flush=True)

        def prepare(self, model):
            return torch.nn.parallel.DistributedDataParallel(model)

        def load_state(self, input_dir):
            print(f"INFO - accelerate.accelerator - Loading states from {input_dir}", flush=True)
            load_accelerator_state(input_dir)
  serialization.py: |
    """Stands in for torch.serialization on a machine with GPUs."""
    import os

    import torch

    TEXT = (
        "CUDA out of memory. Tried to allocate 58.00 MiB (GPU 0; 23.69 GiB total capacity; 2.41 GiB already allocated; "
        "31.06 MiB free; 2.47 GiB reserved in total by PyTorch) If reserved memory is >> allocated memory try setting "
        "max_split_size_mb to avoid fragmentation.  See documentation for Memory Management and PYTORCH_CUDA_ALLOC_CONF"
    )


    def _cuda_deserialize(name):
        if name.endswith("optimizer.bin") and os.environ["LOCAL_RANK"] != "0":
            raise torch.OutOfMemoryError(TEXT)


    def default_restore_location(name):
        return _cuda_deserialize(name)


    def load(name):
        return default_restore_location(name)
