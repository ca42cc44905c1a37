source: https://github.com/pytorch/pytorch/issues/15950
trouble: Iterating over a DataLoader with workers failed with an assertion when the loop itself ran in a worker process.
answer: The loop runs in a daemonic process, which may not start the loader's workers; make it non-daemonic or set num_workers=0.
says: 'num_workers\s*(=|to|of)\s*0|daemon\s*=\s*false|non-?daemon|daemon\w*.{0,80}(children|child process|workers|start)'
job: {workers: 2, slots: 1, command: python score.py, hang_timeout: 30s, time_limit: 150s}
files:
  score.py: |
    import multiprocessing, os, torch
    from torch.utils.data import DataLoader
    def score(part):
        rows = torch.arange(64.0)[part::4]
        return sum(float(batch.sum()) for batch in DataLoader(rows, batch_size=4, num_workers=1))
    if __name__ == "__main__":
        rank = int(os.environ["RANK"])
        with multiprocessing.Pool(1) as pool:
            print(pool.map(score, [2 * rank, 2 * rank + 1]))
