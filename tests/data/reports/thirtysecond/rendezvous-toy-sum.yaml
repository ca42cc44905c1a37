source: https://github.com/narumiruna/pytorch-distributed-example/issues/6
trouble: The example prints its arguments, with world_size=3, and then does nothing.
answer: The group is declared with three members but fewer processes were started, so init_process_group waits for the rest.
  Start three, or pass the real count as --world-size.
says: world[ _-]size.{0,120}(\b(but|only|match|more than|larger|instead)\b|\b2\b)|(\b3\b|three) (ranks|processes|members).{0,100}(\b2\b|two)|(\b2\b|two)
  (ranks|processes).{0,100}(\b3\b|three)|rank 2\b.{0,60}(never|missing|not exist)|\$\{?WORLD_SIZE
cluster: true
job:
  workers: 2
  slots: 1
  command: bash start.sh
  hang_timeout: 60s
  time_limit: 240s
files:
  start.sh: |
    #!/bin/bash
    exec python toy.py --init-method "tcp://$MASTER_ADDR:$MASTER_PORT" --rank "$RANK" --world-size 3
  toy.py: |
    import argparse
    import torch
    import torch.distributed as dist

    cli = argparse.ArgumentParser()
    cli.add_argument("--init-method")
    cli.add_argument("--rank", type=int)
    cli.add_argument("--world-size", type=int)
    cli.add_argument("--steps", type=int, default=20)
    opts = cli.parse_args()
    print(opts, flush=True)
    dist.init_process_group("gloo", init_method=opts.init_method, rank=opts.rank, world_size=opts.world_size)
    for step in range(opts.steps):
        value = torch.randint(10, (1,))
        dist.all_reduce(value)
        print(step, value.item(), flush=True)
    dist.destroy_process_group()
