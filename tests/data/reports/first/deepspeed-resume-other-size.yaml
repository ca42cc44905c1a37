source: https://github.com/deepspeedai/DeepSpeed/issues/3810
trouble: A ZeRO checkpoint would not load when training resumed on more nodes than had saved it.
answer: ZeRO's optimizer state is split by the number of ranks; resume with the same number, or convert the checkpoint (zero_to_fp32.py).
says: 'checkpoint.{0,80}(world.size|number of (ranks|gpus|workers|nodes|processes))|same (world.size|number of)|zero_to_fp32|universal'
needs: [deepspeed]
job:
  workers: 2
  slots: 1
  setup: RANK=0 LOCAL_RANK=0 WORLD_SIZE=1 python train.py earlier
  command: python train.py resume
  time_limit: 150s
files:
  train.py: |
    import sys
    import deepspeed, torch, torch.distributed as dist

    earlier = sys.argv[1] == "earlier"  # the earlier run, on one rank
    if earlier:
        dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # or it compiles an extension first
    deepspeed.init_distributed("gloo")
    net = torch.nn.Linear(8, 8)
    config = {"train_micro_batch_size_per_gpu": 2, "zero_optimization": {"stage": 2, "reduce_bucket_size": 1000}}
    engine, *_ = deepspeed.initialize(model=net, optimizer=torch.optim.Adam(net.parameters()), config=config)
    if not earlier:
        engine.load_checkpoint("saved")
    engine.backward(engine(torch.randn(2, 8)).square().mean())
    engine.step()
    engine.save_checkpoint("saved")
