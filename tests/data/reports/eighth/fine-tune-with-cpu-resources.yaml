source: https://github.com/kubeflow/trainer/issues/2371
trouble: 'A fine-tuning job that asked for no GPUs failed with ''CUDA error: invalid device ordinal''.'
answer: The trainer uses CUDA whenever it sees any, and gives each local rank a GPU, though the job has not been given one
  for each. Make it run on the CPU, or ask for a GPU for every rank.
says: use_cpu|no_cuda|(run|train)\w*.{0,20}on (the )?CPU|(more|too many) (local )?(ranks|processes|slots).{0,40}GPUs?|(fewer|not
  enough|too few) (visible )?GPUs|(request|ask)\w*.{0,30}GPU|(one|a) GPU (for|per) (each |every )?(rank|process|slot)|GPU.{0,40}(does
  not|doesn't) (have|exist)|(has|have|given) no GPU
replayed: true
job:
  workers: 1
  slots: 2
  command: python hf_llm_training.py
  time_limit: 150s
files:
  hf_llm_training.py: |
    import torch

    from accelerate import PartialState

    print("2025-01-07T08:40:11Z INFO     Starting HuggingFace LLM Trainer", flush=True)
    state = PartialState()
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(8, 5))
    for step in range(5):
        model(torch.randn(4, 8)).sum().backward()
  accelerate.py: |
    """Stands in for Accelerate and the CUDA runtime."""
    import os

    import torch.distributed as dist

    TEXT = """CUDA error: invalid device ordinal
    CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    For debugging consider passing CUDA_LAUNCH_BLOCKING=1.
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions."""


    def set_device(index):
        if index:
            raise RuntimeError(TEXT)


    class PartialState:
        def __init__(self):
            dist.init_process_group("gloo")
            self.local_process_index = int(os.environ["LOCAL_RANK"])
            set_device(self.local_process_index)
