source: https://github.com/pytorch/pytorch/issues/10577
trouble: >-
  Training that used to work starts to fail inside torch.save with a write error that gives no clear reason.
answer: >-
  The file system that holds the checkpoints is full (here a small one, /dev/shm, stands in for the server's disk).
  Free some space, keep fewer checkpoints, or save to a larger volume.
says: '(disk|volume|file ?system|storage|/dev/shm).{0,40}\b(full|filled|too small)|(out of|no|enough|free|more) (some )?(disk )?space|fill\w* (up )?(the |its )?(disk|volume|/dev/shm)|ENOSPC'
cluster: true
job:
  workers: 1
  slots: 1
  shm: 64Mi
  setup: mkdir -p /dev/shm/exps && ln -sfn /dev/shm/exps exps
  command: python train.py
  time_limit: 240s
files:
  train.py: |
    import os

    import torch

    model = torch.nn.Sequential(torch.nn.Linear(2048, 2048), torch.nn.ReLU(), torch.nn.Linear(2048, 10))
    opt = torch.optim.SGD(model.parameters(), lr=0.01)
    x, y = torch.randn(32, 2048), torch.randint(10, (32,))
    for epoch in range(10):
        opt.zero_grad()
        loss = torch.nn.functional.cross_entropy(model(x), y)
        loss.backward()
        opt.step()
        print(f"epoch {epoch} loss {loss.item():.4f}", flush=True)
        os.makedirs(f"exps/{epoch}", exist_ok=True)
        torch.save(model.state_dict(), f"exps/{epoch}/best_model.pt")
