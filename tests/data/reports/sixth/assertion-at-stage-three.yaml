source: https://github.com/deepspeedai/DeepSpeed/issues/6793
trouble: >-
  Training with gradient accumulation and ZeRO stage 3 stopped at its first step on an assertion about no_sync, which
  the user never called.
answer: >-
  Accelerate enters no_sync while accumulating, and DeepSpeed 0.16 forbids that at stages 2 and 3. Update transformers
  and Accelerate, go back to DeepSpeed 0.15.4, or do not accumulate that way.
says: "0\\.15|(upgrade|update|downgrade|newer|older|pin).{0,40}(deepspeed|accelerate|transformers)\
  |accumulat|(remove|drop|without|skip|avoid|not (use|call)).{0,20}no_sync"
replayed: true
job:
  workers: 2
  slots: 1
  command: python finetune.py
  time_limit: 150s
files:
  finetune.py: |
    import torch.distributed as dist

    from engine import DeepSpeedEngine, Trainer

    dist.init_process_group("gloo")
    print("***** Running training *****", flush=True)
    Trainer(DeepSpeedEngine(stage=3), micro_batches=4).train()
  engine.py: |
    """Stands in for DeepSpeed 0.16.0 under the Trainer of transformers 4.46."""
    from contextlib import contextmanager, nullcontext


    class DeepSpeedEngine:
        def __init__(self, stage):
            self.stage = stage

        @contextmanager
        def no_sync(self):
            assert self.stage < 2, (
                f"no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage {self.stage}"
            )
            yield


    class Trainer:
        def __init__(self, model, micro_batches):
            self.model, self.micro_batches = model, micro_batches

        def train(self):
            for step in range(1, 9):
                context = self.model.no_sync if step % self.micro_batches else nullcontext
                with context():
                    print("step", step)
