source: https://github.com/pytorch/pytorch/issues/6099
trouble: >-
  The ImageNet example, started on two nodes with a file:// URL, failed in init_process_group with an error about
  the path, although the folder was there on both nodes.
answer: >-
  The file:// URL names a directory, but it must name a file that all ranks can reach on a shared file system. Add a
  file name on a shared volume, or use env:// instead. The excerpt stops before the answer, which is inferred.
says: '(names|is|to|at) a (directory|folder)|not a (directory|folder)|file://.{0,160}(shared|env://|tcp://)|(shared (file ?system|volume|storage)).{0,120}(file://|FileStore|init_method)'
cluster: true
job:
  workers: 2
  slots: 1
  setup: mkdir -p /tmp/team_share
  command: python main.py --epochs 1 --dist-url file:///tmp/team_share/ --world-size 2
  hang_timeout: 35s
  time_limit: 240s
files:
  main.py: |
    import argparse
    import os

    import torch
    import torch.distributed as dist

    parser = argparse.ArgumentParser()
    parser.add_argument("--epochs", type=int)
    parser.add_argument("--dist-url")
    parser.add_argument("--world-size", type=int)
    args = parser.parse_args()
    dist.init_process_group("gloo", init_method=args.dist_url, world_size=args.world_size, rank=int(os.environ["RANK"]))
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(5):
        optimizer.zero_grad()
        model(torch.randn(8, 16)).square().mean().backward()
        optimizer.step()
    print("finished", flush=True)
    dist.destroy_process_group()
