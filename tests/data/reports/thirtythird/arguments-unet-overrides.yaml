source: https://github.com/deepspeedai/DeepSpeed/issues/5357
trouble: A script configured by Hydra-style overrides gained an argparse parser for DeepSpeed's flags. Under the deepspeed launcher
  the two kinds of argument cannot be parsed together.
answer: Both parsers read the whole command line, and argparse's parse_args rejects the overrides first. Use parse_known_args and hand
  on the rest, or launch with --no_local_rank and drop the extra parser. Inferred. A small override reader stands in for Hydra.
says: parse_known_args|no_local_rank|(does not|doesn.t|cannot) (accept|know|define|declare|take|recogni[sz]e).{0,120}(\+|overrid)|(\+args|overrides?).{0,200}(not
  (accept|defin|declar|known)|remove|add_argument|does not (accept|know|define|take))
cluster: true
job:
  workers: 2
  slots: 1
  on_launcher: true
  command: deepspeed --hostfile /etc/mpi/hostfile train.py +args=diffusion ++args.model=unet --deepspeed_config ds.json
  time_limit: 240s
files:
  ds.json: |
    {"train_batch_size": 8}
  train.py: |
    import argparse
    import sys


    def read_overrides():
        settings = {}
        for word in sys.argv[1:]:
            if word.startswith("+"):
                key, _, value = word.lstrip("+").partition("=")
                settings[key] = value
        return settings


    def train(settings, flags):
        import deepspeed
        import torch

        net = torch.nn.Conv2d(1, 1, 3, padding=1)
        engine, *_ = deepspeed.initialize(args=flags, model=net, optimizer=torch.optim.SGD(net.parameters(), lr=0.1))
        engine.backward(engine(torch.randn(4, 1, 16, 16)).square().mean())
        engine.step()
        print("trained", settings["args.model"])


    cli = argparse.ArgumentParser()
    cli.add_argument("--local_rank", type=int, default=-1)
    cli.add_argument("--deepspeed_config")
    train(read_overrides(), cli.parse_args())
