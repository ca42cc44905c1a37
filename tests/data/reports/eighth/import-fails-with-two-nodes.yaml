source: https://github.com/deepspeedai/DeepSpeed/issues/3489
trouble: A job that ran on the GPUs of one node raised ModuleNotFoundError when given two.
answer: The other node did not have the virtual environment that the first had. Make the same Python environment available
  on every node.
says: virtual.?env|\bvenv\b|PYTHONPATH|(same|different|another) (python|image|environment|packages)|(environment|image|package)s?.{0,30}differ|(not
  installed|missing|absent|lacks?|does not have).{0,60}(node|worker|host|image|environment)|(install|add)\w*.{0,60}(image|every
  (node|worker|host)|all (the )?(nodes|workers|hosts))
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import machines  # noqa: F401

    import datasets
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(1, 1))
    for value in datasets.load_dataset("speech"):
        model(torch.tensor([value])).sum().backward()
  machines.py: |
    """Stands in for the cluster's machines."""
    import os
    import sys
    import types


    class Finder:
        def find_spec(self, name, path=None, target=None):
            if name == "datasets":
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)


    if os.environ["RANK"] == "0":
        sys.modules["datasets"] = types.SimpleNamespace(load_dataset=lambda name: [0.5, 1.5, 2.5])
    else:
        sys.meta_path.insert(0, Finder())
