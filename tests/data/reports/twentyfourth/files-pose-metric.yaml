source: https://github.com/open-mmlab/mmpose/issues/2622
trouble: >-
  Distributed training runs until validation, where several ranks get FileNotFoundError while opening part_N.pkl for
  writing.
answer: >-
  Rank 0 makes a temporary directory and sends its name to the others, but it exists only on the first node. Put it
  on a shared volume, or collect the results with all_gather_object. The excerpt shows only the traceback, so the
  two nodes and this answer are inferred.
says: 'shared (file ?system|storage|volume|disk|folder|director|path|mount|drive)|(not|n''t|never) shared?\b|share no\b|\bNFS\b|ReadWriteMany|own (disk|file ?system|storage)|(node|pod|worker)-local|local to (each|one|the|that) (node|pod|worker)|(exists?|written|saved|created) only on|(all_)?gather_object'
cluster: true
job:
  workers: 2
  slots: 2
  command: "torchrun train.py"
  time_limit: "240s"
files:
  train.py: |
    import torch
    import torch.distributed as dist

    from metrics import collect

    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(32, 34))
    opt = torch.optim.SGD(net.parameters(), lr=0.01)
    for _ in range(20):
        opt.zero_grad()
        net(torch.randn(8, 32)).abs().mean().backward()
        opt.step()
    print("Epoch(train) [1][20/20]", flush=True)
    points = collect(net.module(torch.randn(5, 32)).tolist())
    if points:
        print("Epoch(val) [1]", len(points), "poses")
    dist.barrier()
  metrics.py: |
    import os
    import pickle
    import tempfile

    import torch.distributed as dist


    def collect(items):
        me = dist.get_rank()
        box = [None]
        if me == 0:
            os.makedirs(".dist_test", exist_ok=True)
            box[0] = tempfile.mkdtemp(dir=".dist_test")
        dist.broadcast_object_list(box)
        names = [os.path.join(box[0], f"part_{r}.pkl") for r in range(dist.get_world_size())]
        with open(names[me], "wb") as out:
            pickle.dump(items, out)
        dist.barrier()
        if me == 0:
            return [x for name in names for x in pickle.load(open(name, "rb"))]
