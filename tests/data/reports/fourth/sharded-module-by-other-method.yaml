source: https://github.com/pytorch/pytorch/issues/109385
trouble: A model that called a helper method of a submodule failed with a complaint about the weight's dimensions once FSDP wrapped that submodule.
answer: FSDP gathers a unit's parameters only in forward(), so another method sees flat shards; go through forward() or summon the full parameters.
says: 'summon_full_params|register_fsdp_forward_method|(fsdp|shard|flat).{0,160}\bforward\b|\bforward\b.{0,160}(fsdp|shard|gather)|(weight|param).{0,60}(still sharded|not gathered|flattened)'
job: {workers: 2, slots: 1, command: torchrun train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, torch.distributed as dist
    from torch import nn
    from torch.distributed.fsdp import FullyShardedDataParallel as FSDP
    from torch.distributed.fsdp.wrap import ModuleWrapPolicy
    class Backbone(nn.Module):
        def __init__(self):
            super().__init__()
            self.patches = nn.Conv2d(3, 8, 4, stride=4)
        def features(self, images):
            return self.patches(images).mean((2, 3))
        def forward(self, images):
            return self.features(images).softmax(-1)
    class Captioner(nn.Module):
        def __init__(self):
            super().__init__()
            self.vision, self.head = Backbone(), nn.Linear(8, 4)
        def forward(self, images):
            return self.head(self.vision.features(images))
    dist.init_process_group("gloo")
    model = FSDP(Captioner(), auto_wrap_policy=ModuleWrapPolicy({Backbone}), device_id=torch.device("cpu"), use_orig_params=True)
    model(torch.randn(2, 3, 16, 16)).sum().backward()
