source: https://github.com/deepspeedai/DeepSpeed/issues/797
trouble: Training hung at the first checkpoint, which the script saved from rank 0 as it would under DDP.
answer: DeepSpeed's save_checkpoint is collective, so every rank must call it.
says: '(every|all|each) (rank|process)\w*.{0,40}(call|must|save)|(call|save).{0,60}(every|all|each) (rank|process)|only (on |by )?rank (0|zero)|rank (0|zero) (alone|only)|(different|mismatched) (collective|operation)|collectives?.{0,40}(differ|mismatch|not match|out of (step|order))'
needs: [deepspeed]
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, deepspeed
    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False
    deepspeed.init_distributed("gloo")
    net = torch.nn.Linear(16, 1)
    config = {"train_micro_batch_size_per_gpu": 4, "zero_optimization": {"stage": 2}}
    engine, *_ = deepspeed.initialize(model=net, optimizer=torch.optim.Adam(net.parameters()), config=config)
    for step in range(1, 7):
        engine.backward(engine(torch.randn(4, 16)).mean())
        engine.step()
        print("step", step, flush=True)
        if step % 3 == 0 and engine.global_rank == 0:
            engine.save_checkpoint("saved")
