source: https://github.com/deepspeedai/DeepSpeed/issues/6995
trouble: The first backward pass under ZeRO raised an AttributeError for ipg_index on DeepSpeedZeroOptimizer.
answer: The script called loss.backward() itself, so the engine had not set up its gradient buckets. Call the engine's backward(loss).
says: (engine|model)\w*\.backward|\bbackward\(loss\)|(engine|deepspeed)'s (own )?backward|backward.{0,40}(through|via|on)
  the (deepspeed )?engine|(instead of|rather than|not) (call(ing)? )?\W?loss\.backward
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch

    import deepspeed

    net = deepspeed.initialize(torch.nn.Linear(12, 3), {"zero_optimization": {"stage": 2}})
    for step in range(10):
        loss = torch.nn.functional.cross_entropy(net(torch.randn(8, 12)), torch.randint(3, (8,)))
        loss.backward()
        net.step()
  deepspeed.py: |
    """Stands in for DeepSpeed."""
    import torch
    import torch.distributed as dist


    class DeepSpeedZeroOptimizer:
        def __init__(self, parameters):
            self.ipg_buffer = [torch.zeros(64)]
            for parameter in parameters:
                parameter.register_post_accumulate_grad_hook(self.reduce_partition_and_remove_grads)

        def reduce_partition_and_remove_grads(self, param):
            self.reduce_independent_p_g_buckets_and_remove_grads(param)

        def reduce_independent_p_g_buckets_and_remove_grads(self, param):
            self.ipg_buffer[self.ipg_index].narrow(0, 0, param.numel()).copy_(param.grad.view(-1))


    class DeepSpeedEngine:
        def __init__(self, module):
            self.module = module
            self.optimizer = DeepSpeedZeroOptimizer(module.parameters())

        def __call__(self, batch):
            return self.module(batch)

        def backward(self, value):
            self.optimizer.ipg_index = 0
            value.backward()

        def step(self):
            dist.all_reduce(self.optimizer.ipg_buffer[0])


    def initialize(model, config):
        print("[2025-02-06 10:14:02,417] [INFO] [comm.py:683:init_distributed] "
              "Initializing TorchBackend in DeepSpeed with backend nccl", flush=True)
        dist.init_process_group("gloo")
        dist.barrier()
        return DeepSpeedEngine(model)
