source: https://github.com/deepspeedai/DeepSpeed/issues/5071
trouble: With pipeline parallelism and only one early layer left to train, deepspeed.initialize failed on the later stages with an empty parameter list.
answer: Every layer of those stages is frozen, so their optimizer has nothing to train; give each stage a trainable parameter.
says: 'frozen|freez|requires_grad|trainable'
needs: [deepspeed]
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, deepspeed
    from deepspeed.pipe import PipelineModule
    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False
    deepspeed.init_distributed("gloo")
    adapter = torch.nn.Linear(8, 8)
    backbone = [torch.nn.Linear(8, 8).requires_grad_(False) for _ in range(3)]
    net = PipelineModule([adapter, *backbone], num_stages=2, partition_method="uniform", loss_fn=torch.nn.MSELoss())
    config = {"train_micro_batch_size_per_gpu": 2, "optimizer": {"type": "Adam", "params": {"lr": 0.01, "torch_adam": True}}}
    engine, *_ = deepspeed.initialize(model=net, config=config, model_parameters=[p for p in net.parameters() if p.requires_grad])
    engine.train_batch(iter([(torch.randn(2, 8), torch.randn(2, 8))]))
