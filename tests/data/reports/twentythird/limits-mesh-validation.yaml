source: https://github.com/DonsetPG/graph-physics/issues/22
trouble: >-
  On a cluster's nodes, validation fails with 'received 0 items of ancdata' whenever the DataLoader has workers.
  (Newer torch says 'Too many open files'.)
answer: >-
  Each tensor that a worker hands over holds a file descriptor, and the kept batches use up the limit of 1024 open
  files. Raise ulimit -n, or use the file_system sharing strategy, or set num_workers to 0.
says: 'ulimit -n|file descriptors?|open.files? limit|limit (of|on) (\d+ )?open files|NOFILE|sharing.strategy'
cluster: true
job:
  workers: 1
  slots: 1
  command: bash train.sh
  time_limit: 240s
files:
  train.sh: |
    . ./site.sh
    python train.py
  site.sh: |
    export OMP_NUM_THREADS=1
    ulimit -n 1024
  train.py: |
    import torch
    from torch.utils.data import DataLoader, Dataset


    class Meshes(Dataset):
        def __len__(self):
            return 800

        def __getitem__(self, i):
            return {"pos": torch.rand(50, 3), "edges": torch.randint(50, (2, 90)), "target": torch.rand(50, 1)}


    model = torch.nn.Linear(3, 1)
    trajectory = []
    print("Validation, epoch 0", flush=True)
    with torch.no_grad():
        for graph in DataLoader(Meshes(), num_workers=2):
            graph["predicted"] = model(graph["pos"])
            trajectory.append(graph)
    print(sum((g["predicted"] - g["target"]).square().mean() for g in trajectory) / len(trajectory))
