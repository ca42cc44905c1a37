source: https://github.com/facebookresearch/moco/issues/58
trouble: >-
  The training script, started from a stored run configuration with --dist-url 'tcp://host:10001', stops with "No
  rendezvous handler for ://".
answer: >-
  No shell removes the quotes around the URL, so they reach init_process_group as part of init_method and the URL
  has no scheme. Remove the quotes so that the value starts with tcp://, or use env://. The excerpt stops before the
  answer, so this is inferred from the command shown.
says: '\bquot(e|es|ed|ing|ation)\b|(init_method|dist.url|\bURL\b).{0,100}(no scheme|without a scheme|malformed|not a valid|(start|begin)s? with|(use|be|as|like) .?(tcp|env)://)'
cluster: true
job:
  workers: 1
  slots: 2
  command: python run_config.py
  per_node: true
  time_limit: 240s
files:
  pretrain.args: |
    --lr 0.03 --batch-size 32 --dist-url 'tcp://localhost:10001' --procs 2
  run_config.py: |
    import os
    import sys

    with open("pretrain.args") as f:
        os.execv(sys.executable, [sys.executable, "pretrain.py", *f.read().split()])
  pretrain.py: |
    import argparse

    import torch
    import torch.distributed as dist
    import torch.multiprocessing as mp


    def work(index, args):
        dist.init_process_group("gloo", init_method=args.dist_url, world_size=args.procs, rank=index)
        net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
        net(torch.randn(args.batch_size, 16)).sum().backward()
        dist.destroy_process_group()


    if __name__ == "__main__":
        parser = argparse.ArgumentParser()
        parser.add_argument("--lr", type=float)
        parser.add_argument("--batch-size", type=int)
        parser.add_argument("--dist-url")
        parser.add_argument("--procs", type=int)
        args = parser.parse_args()
        mp.spawn(work, args=(args,), nprocs=args.procs)
