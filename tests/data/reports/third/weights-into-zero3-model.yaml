source: https://github.com/deepspeedai/DeepSpeed/issues/5326
trouble: After a move from ZeRO stage 2 to 3, load_state_dict failed because every parameter of the model had shape [0].
answer: ZeRO-3 partitions parameters and leaves empty placeholders; load the weights inside deepspeed.zero.GatheredParameters.
says: 'zero.?(stage.?)?3|stage.?3|GatheredParameters|zero\.init|(param|weight)\w*.{0,40}(partition|sharded)|(partition|shard)\w*.{0,30}(param|weight)'
needs: [deepspeed]
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import torch, deepspeed
    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False
    deepspeed.init_distributed("gloo")
    torch.save(torch.nn.Linear(32, 32).state_dict(), "/tmp/projector.pt")
    config = {"train_micro_batch_size_per_gpu": 2, "zero_optimization": {"stage": 3}}
    with deepspeed.zero.Init(config_dict_or_path=config):
        projector = torch.nn.Linear(32, 32)
    projector.load_state_dict(torch.load("/tmp/projector.pt"))
    print("loaded")
