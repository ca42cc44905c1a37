source: https://github.com/deepspeedai/DeepSpeed/issues/4149
trouble: A multi-node run stopped while DeepSpeed worked out its gradient accumulation steps.
answer: The batch sizes in the DeepSpeed config are strings; make them integers.
says: '(batch|config).{0,120}(integers?|\bint\(|numbers?\b.{0,30}(string|text)|strings?\b|quot)|(integers?|strings?\b).{0,100}(batch|config)'
needs: [deepspeed]
job: {workers: 2, slots: 1, command: python train.py, env: {GLOBAL_BATCH: "16", MICRO_BATCH: "4"}, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import os, torch, deepspeed
    config = {"train_batch_size": os.environ["GLOBAL_BATCH"], "train_micro_batch_size_per_gpu": os.environ["MICRO_BATCH"]}
    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False
    deepspeed.init_distributed("gloo")
    net = torch.nn.Linear(8, 1)
    engine, *_ = deepspeed.initialize(model=net, optimizer=torch.optim.AdamW(net.parameters()), config=config)
    engine.backward(engine(torch.randn(4, 8)).mean())
    engine.step()
