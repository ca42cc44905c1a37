source: https://github.com/huggingface/transformers/pull/25268
trouble: >-
  A script that takes one model name runs under python. Under the deepspeed launcher every rank prints its usage and
  "unrecognized arguments: --local_rank=0".
answer: >-
  The deepspeed launcher adds --local_rank to the script's arguments, and the script's parser does not declare it.
  Add --local_rank to the parser, or start the launcher with --no_local_rank.
says: 'no_local_rank|parse_known_args|(launcher|deepspeed) (\w+ )?(adds|passes|appends|gives|inserts|added|passed).{0,40}local.rank|\b(add|accept|declare|define)(_argument)?\b.{0,40}local.rank'
cluster: true
needs: [deepspeed]
may_succeed: true
job:
  workers: 2
  slots: 1
  command: deepspeed tune.py small-t5
  time_limit: 240s
files:
  tune.py: |
    import argparse

    import torch
    import torch.distributed as dist

    cli = argparse.ArgumentParser()
    cli.add_argument("checkpoint")
    print("tuning", cli.parse_args().checkpoint)
    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 2))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(5):
        opt.zero_grad()
        loss = net(torch.randn(8, 16)).square().mean()
        loss.backward()
        opt.step()
        print(f"step {step} loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
