source: https://github.com/deepspeedai/DeepSpeed/issues/8262
trouble: Under ZeRO-3, ranks generated text of different lengths, and the job hung.
answer: Each ZeRO-3 forward pass gathers parameters from all ranks, so a rank that stops early enters a different collective; make all ranks run as many decoding steps.
says: 'synced_gpus|(different|same|unequal|equal).{0,20}(collective|number of|order|calls|operations)|out of (step|sync)|diverge|(stop|finish|left|leave)\w*.{0,25}earl|(all|every) ranks? (must|has to|have to|should)'
needs: [deepspeed]
job: {workers: 2, slots: 1, command: python rollout.py, time_limit: 150s, hang_timeout: 60s}
files:
  rollout.py: |
    from datetime import timedelta
    import deepspeed, torch, torch.distributed as dist

    deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # or it compiles an extension first
    deepspeed.init_distributed("gloo", timeout=timedelta(seconds=20))
    net = torch.nn.Sequential(torch.nn.Linear(16, 16), torch.nn.Linear(16, 16))
    zero = {"stage": 3, "stage3_param_persistence_threshold": 0, "stage3_max_reuse_distance": 0}
    engine, *_ = deepspeed.initialize(model=net, config={"train_micro_batch_size_per_gpu": 1, "zero_optimization": zero})
    engine.eval()
    state, ends_at = torch.randn(1, 16), [3, 7][dist.get_rank()]
    with torch.no_grad():
        for position in range(10):
            state = engine(state)
            if position == ends_at:  # this rank's end-of-text token
                break
    reward = state.sum()
    dist.all_reduce(reward)
    print("reward", reward.item())
