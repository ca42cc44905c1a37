source: https://github.com/deepspeedai/DeepSpeed/issues/550
trouble: With 16-bit training turned on in DeepSpeed's configuration, the first forward pass failed on mismatched types.
answer: DeepSpeed converts the model to 16 bits but not the inputs; cast the batch to the model's type.
says: '(cast|convert)\w*.{0,50}(input|batch|data|tensor)|(input|batch)\w*.{0,60}(float32|fp32|\bcast|convert)|auto_?cast|\.half\(|\.bfloat16\(|\.to\(.{0,30}(dtype|half|float16)|(deepspeed|config\w*).{0,60}(bf16|fp16|16.bit)'
needs: [deepspeed]
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import torch, deepspeed
    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False
    deepspeed.init_distributed("gloo")
    net = torch.nn.Linear(16, 1)
    config = {"train_micro_batch_size_per_gpu": 4, "bf16": {"enabled": True}, "zero_optimization": {"stage": 1}}
    engine, *_ = deepspeed.initialize(model=net, optimizer=torch.optim.Adam(net.parameters()), config=config)
    for step in range(3):
        engine.backward(engine(torch.randn(4, 16)).mean())
        engine.step()
