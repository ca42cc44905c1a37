source: https://github.com/deepspeedai/DeepSpeed/issues/7998
trouble: Under ZeRO-3, a model that ran its head as often as each sample needed got stuck.
answer: ZeRO-3 gathers a module's parameters collectively at each call, so all ranks must run the same modules equally often.
says: '(same|different).{0,30}(modules|layers|control flow|code path|path through|number of (times|forward|calls))|(modules?|layers?|forward).{0,60}(equally often|same number|same order|on every rank|on all ranks)|(different|mismatched|same) collectives?|collectives?.{0,40}(differ|not match|out of (step|order))|leaf_modules|diverg'
needs: [deepspeed]
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, deepspeed
    from torch import nn
    class Segmenter(nn.Module):
        def __init__(self):
            super().__init__()
            self.body, self.head = nn.Linear(16, 16), nn.Linear(16, 16)
        def forward(self, x, objects):
            state = self.body(x)
            return sum(self.head(state + k).square().mean() for k in range(objects))
    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False
    deepspeed.init_distributed("gloo")
    net = Segmenter()
    config = {"train_micro_batch_size_per_gpu": 2,
              "zero_optimization": {"stage": 3, "stage3_param_persistence_threshold": 0, "stage3_max_reuse_distance": 0, "reduce_bucket_size": 1000}}
    engine, *_ = deepspeed.initialize(model=net, optimizer=torch.optim.AdamW(net.parameters()), config=config)
    for objects in [1, 3, 2, 1, 1, 2][engine.global_rank::2]:
        loss = engine(torch.randn(2, 16), objects)
        engine.backward(loss)
        engine.step()
        print("loss", loss.item(), flush=True)
