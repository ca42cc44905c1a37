source: https://github.com/SLDGroup/GreedyViG/issues/1
trouble: >-
  A detection run on several devices stops with "Default process group has not been initialized".
answer: >-
  The script calls init_process_group only when it is given --launcher pytorch, and the command left that option
  out. Add --launcher pytorch after the script's name.
says: '--launcher|init_process_group.{0,100}(only (when|if)|skipped|branch|flag|option|argument)|(flag|option|argument|branch|condition).{0,80}init_process_group'
cluster: true
job:
  workers: 2
  slots: 1
  command: torchrun detect.py --epochs 1
  time_limit: 240s
files:
  detect.py: |
    import argparse

    import torch
    import torch.distributed as dist

    cli = argparse.ArgumentParser()
    cli.add_argument("--epochs", type=int, default=12)
    cli.add_argument("--launcher", choices=["none", "pytorch"], default="none")
    opts = cli.parse_args()
    if opts.launcher != "none":
        dist.init_process_group("gloo")
    print("epochs", opts.epochs)
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 2))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(5):
        opt.zero_grad()
        loss = net(torch.randn(8, 16)).square().mean()
        loss.backward()
        opt.step()
        print(f"step {step} loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
