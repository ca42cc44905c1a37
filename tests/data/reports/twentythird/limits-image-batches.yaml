source: https://github.com/pytorch/pytorch/issues/5040
trouble: >-
  Training in a container fails as soon as the DataLoader has any workers: a worker is killed by a bus error. (Newer
  torch reports a failed allocation instead.)
answer: >-
  The workers pass batches through /dev/shm, and the container's is too small to hold them. Give the pod more shared
  memory, or set num_workers to 0.
says: '/dev/shm.{0,80}(small|full|ran out|larger|bigger|raise|increase|limit)|(more|larger|bigger|raise|increase|out of|insufficient|enough|fill\w*) (\w+ ){0,3}(/dev/shm|shm|shared memory)|--shm|shm[-_ ]size'
cluster: true
job:
  workers: 1
  slots: 1
  shm: 64Mi
  command: python train.py
  time_limit: 240s
files:
  train.py: |
    import torch
    from torch.utils.data import DataLoader, Dataset


    class Photos(Dataset):
        def __len__(self):
            return 1024

        def __getitem__(self, i):
            return torch.rand(3, 224, 224), i % 10


    model = torch.nn.Sequential(torch.nn.AdaptiveAvgPool2d(4), torch.nn.Flatten(), torch.nn.Linear(48, 10))
    opt = torch.optim.SGD(model.parameters(), lr=0.01)
    for images, labels in DataLoader(Photos(), batch_size=128, num_workers=1):
        opt.zero_grad()
        loss = torch.nn.functional.cross_entropy(model(images), labels)
        loss.backward()
        opt.step()
        print(f"loss {loss.item():.3f}", flush=True)
