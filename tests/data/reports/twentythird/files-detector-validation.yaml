source: https://github.com/open-mmlab/mmengine/issues/557
trouble: >-
  A distributed detector run on SageMaker trains for an epoch, then fails in validation with FileNotFoundError on a
  pickle.
answer: >-
  The ranks hand over their results through a temporary folder that rank 0 makes, and the machines have no shared
  file system. Point that folder at shared storage, or collect the results with a collective such as
  all_gather_object. The excerpt stops in the traceback, so this is inferred.
says: '(not|n''t|no|without|lack\w*) (\w+ ){0,2}shared? (\w+ ){0,2}(file|disk|storage|volume|folder|director)|(files?|disks?|file ?systems?|folders?|director\w+|storage) (is|are)(n''t| not) shared|shared (file ?system|storage|volume|folder|director|disk)|\bNFS\b|ReadWriteMany|(own|separate|node-local) (disk|file ?system|storage)|(only on|on only) (the )?(worker|node|pod|machine)|gather_object'
cluster: true
job:
  workers: 2
  slots: 1
  command: torchrun train.py
  time_limit: 240s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    from scoring import merge

    dist.init_process_group("gloo")
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(32, 4))
    opt = torch.optim.SGD(model.parameters(), lr=0.01)
    for epoch in range(2):
        for step in range(10):
            opt.zero_grad()
            model(torch.randn(8, 32)).square().mean().backward()
            opt.step()
        print(f"Epoch(train) [{epoch + 1}][10/10]", flush=True)
        with torch.no_grad():
            boxes = merge(model(torch.randn(16, 32)).tolist())
        if boxes:
            print(f"Epoch(val) [{epoch + 1}] {len(boxes)} boxes", flush=True)
    dist.destroy_process_group()
  scoring.py: |
    import os
    import pickle
    import tempfile

    import torch.distributed as dist


    def merge(mine):
        rank = dist.get_rank()
        where = [None]
        if rank == 0:
            os.makedirs(".dist_test", exist_ok=True)
            where[0] = os.path.relpath(tempfile.mkdtemp(dir=".dist_test"))
        dist.broadcast_object_list(where)
        with open(f"{where[0]}/part_{rank}.pkl", "wb") as f:
            pickle.dump(mine, f)
        dist.barrier()
        everything = []
        if rank == 0:
            for peer in range(dist.get_world_size()):
                with open(f"{where[0]}/part_{peer}.pkl", "rb") as f:
                    everything += pickle.load(f)
        return everything
