source: https://github.com/deepspeedai/DeepSpeed/issues/2993
trouble: The user called the DeepSpeed engine's save_checkpoint on rank 0 alone, as is usual with DDP, and the job hung there.
answer: save_checkpoint is a collective, so every rank must call it.
says: '(sav|checkpoint).{0,100}(every|all|each) (the )?(rank|process)|(every|all|each) (rank|process).{0,60}(sav|checkpoint)|(only|alone).{0,60}(sav|checkpoint)|(sav|checkpoint).{0,60}(only|alone|collective)|rank 0.{0,60}save_checkpoint|(different|mismatch\w*|not the same|same) collective|collectives? .{0,30}(differ|mismatch|not match|same order)'
needs: [deepspeed]
job: {workers: 2, slots: 1, command: python train.py, env: {DS_ACCELERATOR: cpu, TORCHDYNAMO_DISABLE: '1'}, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch
    print("starting", flush=True)
    import deepspeed
    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # there is no compiler

    deepspeed.init_distributed("gloo")
    net = torch.nn.Linear(8, 1)
    engine, *_ = deepspeed.initialize(model=net, optimizer=torch.optim.AdamW(net.parameters()),
                                      config={"train_micro_batch_size_per_gpu": 4})
    for step in range(6):
        engine.backward(engine(torch.randn(4, 8)).mean())
        engine.step()
        print("step", step, flush=True)
        if step == 2 and engine.global_rank == 0:
            engine.save_checkpoint("saved")
