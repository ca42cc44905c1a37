source: https://github.com/kubeflow/pytorch-operator/issues/91
trouble: The MNIST example with the MPI backend stopped after a few epochs with 'No space left on device'.
answer: The gradient averaging makes a new process group at every step, and they pile up. Make the group once, or use the
  default one.
says: (group|communicator)s?.{0,60}(every|each|per) (step|iteration|batch|call)|(group|communicator)s?\W+(\w+\W+){0,3}once|(reus|leak)\w*.{0,40}(group|communicator)|(group|communicator)s?.{0,30}(leak|pil\w+
  up|accumulat|never (freed|destroyed))|new_group.{0,40}(loop|repeated)|too many (process )?(groups|communicators)
replayed: true
job:
  workers: 2
  slots: 1
  command: python mnist.py
  time_limit: 150s
files:
  mnist.py: |
    import torch

    import distributed as dist


    def average_gradients(model):
        group = dist.new_group(list(range(dist.get_world_size())))
        for parameter in model.parameters():
            dist.all_reduce(parameter.grad, group)
            parameter.grad /= dist.get_world_size()


    dist.init_process_group("mpi")
    model = torch.nn.Linear(28, 10)
    for epoch in range(10):
        for step in range(50):
            model.zero_grad()
            loss = model(torch.randn(8, 28)).square().mean()
            loss.backward()
            average_gradients(model)
        print(f"Epoch {epoch} Loss {loss.item():.6f}", flush=True)
  distributed.py: |
    """Stands in for torch.distributed with the MPI backend."""
    import errno
    import os

    import torch.distributed as gloo

    get_world_size = gloo.get_world_size
    segments = []


    def init_process_group(backend):
        gloo.init_process_group("gloo")


    def new_group(ranks):
        if len(segments) == 170:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        segments.append(ranks)
        return gloo.group.WORLD


    def all_reduce(tensor, group):
        gloo.all_reduce(tensor, group=group)
