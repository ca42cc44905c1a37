source: https://github.com/huggingface/accelerate/issues/1620
trouble: >-
  Preparing a half-precision model with LoRA adapters for FSDP raised an error about a uniform dtype.
answer: >-
  FSDP flattens a unit's parameters into one tensor, and the adapters were float32 beside float16 weights. Cast them
  to one dtype, or wrap the adapters on their own.
says: "\\b(cast|convert)|\\.to\\(|\\.half\\(|\\.float\\(|wrap.{0,60}(separate|own|apart)|wrap.?policy\
  |(load|give|make|keep|put).{0,60}(same|one|single) (dtype|type|precision)"
job:
  workers: 2
  slots: 1
  command: python finetune.py
  time_limit: 150s
files:
  finetune.py: |
    import torch
    import torch.distributed as dist
    from torch import nn
    from torch.distributed.fsdp import FullyShardedDataParallel


    class Adapted(nn.Module):
        def __init__(self, base):
            super().__init__()
            self.base = base.requires_grad_(False)
            self.down = nn.Linear(base.in_features, 2, bias=False)
            self.up = nn.Linear(2, base.out_features, bias=False)

        def forward(self, x):
            return self.base(x) + self.up(self.down(x.float())).to(x.dtype)


    dist.init_process_group("gloo")
    model = Adapted(nn.Linear(32, 32, dtype=torch.float16))
    model = FullyShardedDataParallel(model, device_id=torch.device("cpu"), use_orig_params=True)
    print(model(torch.randn(4, 32).half()).shape)
