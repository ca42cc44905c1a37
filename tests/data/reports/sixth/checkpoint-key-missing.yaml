source: https://github.com/pytorch/pytorch/issues/99976
trouble: >-
  A distributed checkpoint was written without complaint, but loading it failed, on a shared file system too.
answer: >-
  The state was saved from one form of the model and loaded into another (wrapped and unwrapped), so the keys differ.
  Use the same form on both sides.
says: "unwrap|\\bwrapped\\b|(DDP|FSDP) wrapper|prefix|\\.module\\b|get_(model_)?state_dict\
  |same (model|module|form)|(keys|names).{0,40}(differ|not match|mismatch)|different (model|keys|names)"
job:
  workers: 1
  slots: 2
  command: python resume.py
  time_limit: 150s
files:
  resume.py: |
    import torch
    import torch.distributed as dist
    import torch.distributed.checkpoint as dcp
    from torch import nn
    from torch.nn.parallel import DistributedDataParallel

    dist.init_process_group("gloo")
    net = nn.Sequential(nn.Linear(6, 6), nn.Linear(6, 2))
    parallel = DistributedDataParallel(net)
    parallel(torch.randn(4, 6)).sum().backward()
    dcp.save({"model": parallel.state_dict()}, checkpoint_id="step-1")
    dist.barrier()
    print("saved", flush=True)

    state = {"model": net.state_dict()}
    dcp.load(state, checkpoint_id="step-1")
    net.load_state_dict(state["model"])
