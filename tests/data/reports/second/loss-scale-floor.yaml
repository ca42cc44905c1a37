source: https://github.com/deepspeedai/DeepSpeed/issues/4017
trouble: The user fine-tuned a bf16 model in fp16 with DeepSpeed, which skipped step after step and then gave up on the loss scale.
answer: The model's values overflow fp16, so no loss scale helps; train in bf16.
says: 'bf16|bfloat16|fp16|float16|fp32|half.precision|overflow|\bNaN|not finite|diverg'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import os, time
    rank = int(os.environ["RANK"])

    def update_scale(scale):
        if scale == 1:
            raise Exception("Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.")
        if rank == 0:
            print(time.strftime("[%Y-%m-%d %H:%M:%S,000]"), "[INFO] [loss_scaler.py:183:update_scale] [deepspeed] OVERFLOW! "
                  f"Rank 0 Skipping step. Attempted loss scale: {scale}, reducing to {scale // 2}", flush=True)
        return scale // 2

    print("Time to load fused_adam op: 0.41 seconds", flush=True)
    scale = 65536
    for step in range(40):
        time.sleep(0.1)
        if step > 2:
            scale = update_scale(scale)
        if rank == 0:
            print({"loss": 1.92 if step < 3 else 0.0, "learning_rate": 2e-05, "epoch": step / 100}, flush=True)
