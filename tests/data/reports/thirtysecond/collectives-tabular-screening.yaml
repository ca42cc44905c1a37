source: https://github.com/Lightning-AI/torchmetrics/issues/938
trouble: Plain DDP training that tests on rank 0 hangs in the metric collection's compute() until the collective times out.
answer: compute() synchronizes the metrics across all ranks, but only rank 0 calls it; the other rank is already in the next epoch's gradient all-reduce. Call compute() on every rank, or build the metrics with sync_on_compute=False.
says: 'sync_on_compute|(different|mismatch\w*|not the same) (collective|call|operation)|collectives? (\w+ )?(differ|mismatch|do not match)|same (collective|calls?|order|sequence)|(every|each|all) (ranks?|process\w*) (must|has to|have to|should|needs? to) (call|make|reach|enter|join)|only rank 0|rank 0 alone|(compute|barrier|gather)[^\n]{0,240}(backward|all.?reduce)|(backward|all.?reduce)[^\n]{0,240}(compute|barrier|gather)'
cluster: true
job: {workers: 1, slots: 2, per_node: true, command: python screen.py, hang_timeout: 60s, time_limit: 240s}
files:
  screen.py: |
    import torch
    import torch.distributed as dist
    import torch.multiprocessing as mp
    from torchmetrics import MetricCollection
    from torchmetrics.classification import BinaryAccuracy, BinaryRecall


    def batch(rows):
        x = torch.randn(rows, 10)
        return x, (x[:, 0] > 0).long()


    @torch.no_grad()
    def test(net):
        metrics = MetricCollection([BinaryAccuracy(), BinaryRecall()])
        for _ in range(5):
            x, y = batch(64)
            metrics.update(net(x).squeeze(1).sigmoid(), y)
        return metrics.compute()


    def run(rank, size):
        dist.init_process_group("gloo", init_method="tcp://127.0.0.1:29617", rank=rank, world_size=size)
        model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(10, 1))
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
        for epoch in range(3):
            for _ in range(20):
                x, y = batch(32)
                loss = torch.nn.functional.binary_cross_entropy_with_logits(model(x).squeeze(1), y.float())
                optimizer.zero_grad()
                loss.backward()
                optimizer.step()
            if rank == 0:
                print(f"epoch {epoch} loss {loss.item():.3f}", flush=True)
                print(test(model.module), flush=True)
        dist.destroy_process_group()


    if __name__ == "__main__":
        mp.spawn(run, args=(2,), nprocs=2)
