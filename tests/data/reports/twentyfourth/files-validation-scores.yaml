source: https://github.com/open-mmlab/mmdetection/issues/1054
trouble: >-
  The validation hook has rank 0 read the other ranks' results from files. On two machines rank 0 does not find
  them.
answer: >-
  Each rank writes its results to its own node's disk, and the hook assumes a shared file system. Mount one working
  directory on every node, or validate on the first node only. The thread asks about the design, so the
  FileNotFoundError is our re-creation.
says: 'shared (file ?system|storage|volume|disk|folder|director|path|mount|drive)|(not|n''t|never) shared?\b|share no\b|\bNFS\b|ReadWriteMany|own (disk|file ?system|storage)|(node|pod|worker)-local|local to (each|one|the|that) (node|pod|worker)|(exists?|written|saved|created) only on|(all_)?gather_object'
cluster: true
job:
  workers: 2
  slots: 1
  command: "bash tools/dist_train.sh"
  per_node: true
  time_limit: "240s"
files:
  tools/dist_train.sh: |
    #!/bin/bash
    torchrun --nnodes=2 --nproc_per_node=1 --node_rank="$NODE_RANK" \
      --master_addr="$MASTER_ADDR" --master_port="$MASTER_PORT" tools/train.py
  tools/train.py: |
    import pickle
    from pathlib import Path

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    rank, world = dist.get_rank(), dist.get_world_size()
    work = Path("work_dirs/detector")
    work.mkdir(parents=True, exist_ok=True)
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)


    def validate():
        with torch.no_grad():
            scores = net.module(torch.randn(20, 16)).amax(1).tolist()
        if rank:
            (work / f"temp_{rank}.pkl").write_bytes(pickle.dumps(scores))
        dist.barrier()
        if rank == 0:
            for other in range(1, world):
                with open(work / f"temp_{other}.pkl", "rb") as f:
                    scores += pickle.load(f)
            print("mean score", sum(scores) / len(scores))
        dist.barrier()


    for epoch in range(2):
        for _ in range(10):
            opt.zero_grad()
            net(torch.randn(8, 16)).square().mean().backward()
            opt.step()
        print("epoch", epoch, "done", flush=True)
        validate()
