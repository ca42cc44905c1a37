source: https://github.com/CoinCheung/BiSeNet/issues/164
trouble: >-
  Running the unchanged training script stops at once with "Error initializing torch.distributed using tcp://
  rendezvous: rank parameter missing".
answer: >-
  The script hands its --local_rank option to init_process_group as the rank. Started with plain python, the option
  keeps its default of -1, and a tcp:// address does not read RANK from the environment. Start it with a launcher
  that passes the option, or pass rank=int(os.environ["RANK"]), or use env://. The excerpt stops before the answer,
  so this is inferred.
says: 'local.rank.{0,100}(-1|default|not (passed|given|set))|rank.{0,20}(is|of|=) ?-1|(pass|give|set|add)\w*.{0,50}rank ?=|(use|switch to|with|init_method=).{0,25}env://|(pass|give)\w*.{0,20}\brank\b.{0,60}init_process_group|(pass|add)\w*.{0,15}--local.rank'
cluster: true
job:
  workers: 1
  slots: 2
  command: python train_amp.py
  time_limit: 240s
files:
  train_amp.py: |
    import argparse

    import torch.distributed as dist

    from loop import fit

    cli = argparse.ArgumentParser()
    cli.add_argument("--local_rank", type=int, default=-1)
    cli.add_argument("--port", type=int, default=44554)
    cli.add_argument("--cards", type=int, default=2)
    opts = cli.parse_args()
    dist.init_process_group("gloo", init_method=f"tcp://127.0.0.1:{opts.port}", world_size=opts.cards, rank=opts.local_rank)
    fit()
  loop.py: |
    import torch
    from torch.nn.parallel import DistributedDataParallel


    def fit(steps=5):
        net = DistributedDataParallel(torch.nn.Linear(16, 2))
        opt = torch.optim.SGD(net.parameters(), lr=0.05)
        for step in range(steps):
            loss = net(torch.randn(8, 16)).square().mean()
            opt.zero_grad()
            loss.backward()
            opt.step()
            print(f"step {step} loss {loss.item():.4f}", flush=True)
