source: https://github.com/pytorch/pytorch/issues/43259
trouble: The user wrapped a model in DDP, and the second step failed because the reduction of the first had not finished.
answer: Some parameters took no part in the loss, so DDP waited for their gradients; use them in the loss, or pass find_unused_parameters=True.
says: 'unused.param|param\w* (that |which )?(were |are |was |is )?(not used|never used|unused)|param.{0,60}(no gradient|no part in|not (contribute|take part|get a grad|receive))'
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import datetime, torch, torch.distributed as dist
    from torch import nn

    class Net(nn.Module):
        def __init__(self):
            super().__init__()
            self.body, self.head, self.extra = nn.Linear(8, 8), nn.Linear(8, 1), nn.Linear(8, 3)
        def forward(self, x):
            return self.head(self.body(x))

    dist.init_process_group("gloo", timeout=datetime.timedelta(seconds=10))
    net = nn.parallel.DistributedDataParallel(Net())
    opt = torch.optim.SGD(net.parameters(), lr=0.01)
    for step in range(4):
        opt.zero_grad()
        net(torch.randn(4, 8)).mean().backward()
        opt.step()
        print("step", step, flush=True)
