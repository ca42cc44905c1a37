source: https://github.com/diux-dev/cluster/issues/12
trouble: >-
  Training that starts on one machine hangs in init_process_group on two, with a file URL as --dist-url.
answer: >-
  A file:// rendezvous needs a shared file system; here each machine makes its own file and waits alone. Use tcp://
  or env:// across machines, or put the file on a shared volume. The excerpt stops before the answer, so this is
  inferred.
says: 'shared (file ?system|storage|volume|disk|folder|director|path|mount|drive)|(not|n''t|never) shared?\b|share no\b|\bNFS\b|ReadWriteMany|own (disk|file ?system|storage)|(node|pod|worker)-local|local to (each|one|the|that) (node|pod|worker)|(exists?|written|saved|created) only on|(use|switch to|pass|with) .{0,30}(env|tcp)://'
cluster: true
job:
  workers: 2
  slots: 1
  command: "python main.py --dist-url file:///tmp/imagenet.sync"
  hang_timeout: "35s"
  time_limit: "240s"
files:
  main.py: |
    import argparse
    import os

    import torch
    import torch.distributed as dist

    p = argparse.ArgumentParser()
    p.add_argument("--dist-url", required=True)
    args = p.parse_args()
    print("starting", flush=True)
    dist.init_process_group("gloo", init_method=args.dist_url,
                            rank=int(os.environ["RANK"]), world_size=int(os.environ["WORLD_SIZE"]))
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Conv2d(3, 8, 3))
    net(torch.randn(2, 3, 16, 16)).mean().backward()
    print("finished")
