source: https://github.com/pytorch/pytorch/issues/41465
trouble: >-
  A loop that keeps one array from each DataLoader batch fails on Linux with received 0 items of ancdata, or a newer
  wording of it.
answer: >-
  Each kept batch holds a file descriptor for its shared memory, so the process reaches its limit on open files.
  Copy the array before keeping it, raise ulimit -n, or use the file_system sharing strategy. The excerpt stops
  before the answer, so this is inferred from the older thread on the same error.
says: 'file descriptors?|ulimit|NOFILE|limit (on|of|for) open files|open.files? limit|sharing.strategy'
cluster: true
job:
  workers: 1
  slots: 1
  command: "ulimit -n 1024 && python collect.py"
  time_limit: "240s"
files:
  collect.py: |
    import numpy as np
    from torch.utils.data import DataLoader, Dataset


    class Tracks(Dataset):
        def __len__(self):
            return 12000

        def __getitem__(self, i):
            return {"future": np.full((20, 2), float(i))}


    if __name__ == "__main__":
        futures = []
        for batch in DataLoader(Tracks(), batch_size=4, num_workers=2):
            futures.append(batch["future"].numpy())
        print(np.concatenate(futures).shape)
