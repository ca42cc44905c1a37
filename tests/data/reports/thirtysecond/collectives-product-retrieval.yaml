source: https://github.com/criteo/tf-yarn/pull/79
trouble: Distributed training that gathers tensors from all workers crashes or freezes on the last batch of an epoch.
answer: The last batch is smaller on one worker, so the ranks pass tensors of different sizes to all_gather. Set drop_last=True, or pad to a common size. The retrieval workload is inferred; the thread gives only the mechanism.
says: 'drop_last|(different|unequal|mismatch\w*|uneven) (tensor |batch |message |buffer )?(size|shape|length)|(size|shape|length)s? (\w+ ){0,3}(differ|mismatch|do(es)? not match|disagree)|same (size|shape)|last batch'
cluster: true
job: {workers: 2, slots: 1, command: python two_tower.py, hang_timeout: 60s, time_limit: 240s}
files:
  two_tower.py: |
    import torch
    import torch.distributed as dist
    from torch import nn
    from torch.utils.data import DataLoader, TensorDataset

    PARTITION_ROWS = [200, 212]


    class Towers(nn.Module):
        def __init__(self):
            super().__init__()
            self.user = nn.Linear(24, 64)
            self.product = nn.Linear(24, 64)

        def forward(self, users, products):
            return self.user(users), self.product(products)


    def with_negatives(products):
        everyone = [torch.empty_like(products) for _ in range(dist.get_world_size())]
        dist.all_gather(everyone, products.detach())
        del everyone[dist.get_rank()]
        return torch.cat([products, *everyone])


    dist.init_process_group("gloo")
    rows = PARTITION_ROWS[dist.get_rank()]
    loader = DataLoader(TensorDataset(torch.randn(rows, 24), torch.randn(rows, 24)), batch_size=32)
    model = nn.parallel.DistributedDataParallel(Towers())
    optimizer = torch.optim.Adam(model.parameters())
    for epoch in range(3):
        for step, pair in enumerate(loader):
            users, products = model(*pair)
            loss = nn.functional.cross_entropy(users @ with_negatives(products).T, torch.arange(len(users)))
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            print(f"epoch {epoch} step {step} loss {loss.item():.3f}", flush=True)
    dist.destroy_process_group()
