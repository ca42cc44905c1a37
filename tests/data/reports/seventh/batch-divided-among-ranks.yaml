source: https://github.com/kubeflow/pytorch-operator/issues/35
trouble: >-
  The distributed MNIST example failed as it made its DataLoader, with a newer torch.
answer: >-
  Dividing the batch size by the number of ranks gives a float, and DataLoader needs an integer. Use // or int().
says: //|\bint\(|\bfloat\b|integer|whole number
job:
  workers: 2
  slots: 1
  command: python mnist.py
  time_limit: 150s
files:
  mnist.py: |
    import torch
    import torch.distributed as dist
    from torch.utils.data import DataLoader

    dist.init_process_group("gloo")
    share = 128 / dist.get_world_size()
    images = torch.rand(512, 784)[dist.get_rank() :: dist.get_world_size()]
    for batch in DataLoader(images, batch_size=share, shuffle=True):
        dist.all_reduce(batch.mean())
