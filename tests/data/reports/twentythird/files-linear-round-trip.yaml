source: https://github.com/pytorch/xla/issues/7919
trouble: >-
  A short script saves a sharded model with torch.distributed.checkpoint on several hosts and loads it back, and
  fails.
answer: >-
  The checkpoint path is on each host's own disk, so the metadata and the shards are spread over hosts and none has
  them all. Distributed checkpoints need a path on shared storage. The excerpt stops before the error and the
  answer, so this is inferred.
says: '(not|n''t|no|without|lack\w*) (\w+ ){0,2}shared? (\w+ ){0,2}(file|disk|storage|volume|folder|director)|(files?|disks?|file ?systems?|folders?|director\w+|storage) (is|are)(n''t| not) shared|shared (file ?system|storage|volume|folder|director|disk)|\bNFS\b|ReadWriteMany|(own|separate|node-local) (disk|file ?system|storage)|(only on|on only) (the )?(worker|node|pod|machine)'
cluster: true
job:
  workers: 2
  slots: 1
  command: python example.py
  time_limit: 240s
files:
  example.py: |
    import time

    import torch
    import torch.distributed as dist
    import torch.distributed.checkpoint as dcp
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import Shard, distribute_tensor

    dist.init_process_group("gloo")
    mesh = init_device_mesh("cpu", (dist.get_world_size(),))
    layer = torch.nn.Linear(8, 8)
    state = {name: distribute_tensor(value, mesh, [Shard(0)]) for name, value in layer.state_dict().items()}
    dcp.save({"net": state}, storage_writer=dcp.FileSystemWriter("trial4"))
    time.sleep(2)
    dcp.load({"net": state}, storage_reader=dcp.FileSystemReader("trial4"))
    print(state["weight"].to_local().sum())
    dist.destroy_process_group()
