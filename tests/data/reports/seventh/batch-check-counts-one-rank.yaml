source: https://github.com/deepspeedai/DeepSpeed/issues/3228
trouble: >-
  After an upgrade to DeepSpeed 0.9.0, a correct batch size failed its check, which counted one rank.
answer: >-
  That version reads the config before it starts its communication, so it takes the world size for 1. Call deepspeed.init_distributed()
  first, or upgrade DeepSpeed; leaving train_batch_size out also avoids the check.
says: init_distributed|(upgrad|updat|downgrad)\w*\W+(\w+\W+){0,3}deepspeed|(newer|later|recent|latest|another)\W+(\w+\W+){0,2}deepspeed|(before|not
  yet).{0,60}(initiali[sz]|communication|process group)|(takes|took|sees|saw|counts|counted|thinks|assum\w+).{0,40}(world.size.{0,10}\b1\b|(one|1|a
  single) (rank|process))|(remove|omit|leav\w+|drop|unset).{0,15}train_batch_size|train_batch_size.{0,15}(\bout\b|unset)
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    import engine

    dist.init_process_group("gloo")
    config = {
        "train_micro_batch_size_per_gpu": 8,
        "gradient_accumulation_steps": 2,
        "train_batch_size": 16 * dist.get_world_size(),
    }
    engine.initialize(torch.nn.Linear(4, 4), config)
  engine.py: |
    """Stands in for DeepSpeed 0.9.0."""


    def initialize(model, config):
        print("[INFO] [logging.py:96:log_dist] [Rank -1] DeepSpeed info: version=0.9.0", flush=True)
        _batch_assertion(config, 1)


    def _batch_assertion(config, size):
        whole, micro = config["train_batch_size"], config["train_micro_batch_size_per_gpu"]
        steps = config["gradient_accumulation_steps"]
        assert whole == micro * steps * size, (
            "Check batch related parameters. train_batch_size is not equal to "
            f"micro_batch_per_gpu * gradient_acc_step * world_size {whole} != {micro} * {steps} * {size}"
        )
