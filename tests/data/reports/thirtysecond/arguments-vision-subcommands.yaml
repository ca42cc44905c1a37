source: https://github.com/neuralmagic/sparseml/pull/29
trouble: A script with train and export subcommands rejects the local rank option under torch.distributed.launch, although
  its train subcommand declares it.
answer: The launcher puts --local-rank first, ahead of the subcommand, where only the top-level parser sees it. Declare it
  on that parser, or use torchrun and read LOCAL_RANK from the environment.
says: --use[-_]env|(use|with|to|try|run) `?torchrun|(environ|environment|variable|read|\$).{0,30}LOCAL_RANK|LOCAL_RANK.{0,30}(environ|variable)|add_argument|(accept|declare|define|add)\w*.{0,40}--local-rank|(before|ahead
  of|in front of).{0,30}sub-?command|(top-level|main|parent) parser
cluster: true
job:
  workers: 2
  slots: 1
  per_node: true
  command: python -m torch.distributed.launch vision.py train --arch resnet18
  time_limit: 240s
files:
  vision.py: |
    import argparse
    import torch
    import torch.distributed as dist

    cli = argparse.ArgumentParser()
    tasks = cli.add_subparsers(dest="task", required=True)
    train = tasks.add_parser("train")
    train.add_argument("--arch", required=True)
    train.add_argument("--local-rank", "--local_rank", type=int, default=-1)
    tasks.add_parser("export").add_argument("--checkpoint")
    if cli.parse_args().task == "export":
        raise SystemExit(0)
    dist.init_process_group("gloo")

    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(10):
        loss = model(torch.randn(8, 16)).square().mean()
        opt.zero_grad()
        loss.backward()
        opt.step()
    print(f"rank {dist.get_rank()} finished, loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
