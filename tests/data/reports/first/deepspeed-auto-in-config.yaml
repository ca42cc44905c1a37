source: https://github.com/deepspeedai/DeepSpeed/issues/1270
trouble: A DeepSpeed config taken from the Transformers docs, with "auto" values, gave a TypeError comparing str and float in the user's own loop.
answer: Only the Transformers integration fills in "auto"; with deepspeed.initialize, write numbers in the config.
says: '\bauto\b|gradient_clipping|config.{0,60}(string|text|number|numeric)'
needs: [deepspeed]
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  ds.json: |
    {"train_micro_batch_size_per_gpu": 2, "gradient_clipping": "auto"}
  train.py: |
    import deepspeed, torch

    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # or it compiles an extension first
    deepspeed.init_distributed("gloo")
    net = torch.nn.Linear(8, 1)
    engine, *_ = deepspeed.initialize(model=net, optimizer=torch.optim.SGD(net.parameters(), lr=0.1), config="ds.json")
    for step in range(3):
        engine.backward(engine(torch.randn(2, 8)).square().mean())
        engine.step()
        print("step", step, flush=True)
