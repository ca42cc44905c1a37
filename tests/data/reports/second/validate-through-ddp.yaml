source: https://github.com/pytorch/pytorch/issues/54059
trouble: The user validated on rank 0 alone while the other rank waited at a barrier, and the job hung.
answer: The DDP wrapper's forward pass communicates, so rank 0 was in another collective than its peer; validate with model.module.
says: '\.module\b|unwrap|broadcast_buffers|(different|mismatch\w*|not the same|same) (collective|call|operation)|collectives? .{0,30}(differ|mismatch|not match|same order|out of (step|order))|(forward|evaluat|validat).{0,80}(only|alone|every rank|all ranks)|only .{0,40}(forward|evaluat|validat)|(forward|broadcast|_sync_buffers).{0,160}barrier|barrier.{0,160}(forward|broadcast)'
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch, torch.distributed as dist
    from torch import nn

    dist.init_process_group("gloo")
    net = nn.parallel.DistributedDataParallel(nn.Sequential(nn.Linear(8, 8), nn.BatchNorm1d(8), nn.Linear(8, 1)))
    opt = torch.optim.SGD(net.parameters(), lr=0.01)
    for epoch in range(2):
        net.train()
        for _ in range(3):
            opt.zero_grad()
            net(torch.randn(4, 8)).mean().backward()
            opt.step()
        print("epoch", epoch, "trained", flush=True)
        if dist.get_rank() == 0:
            net.eval()
            with torch.no_grad():
                print("score", net(torch.randn(4, 8)).mean().item(), flush=True)
        dist.barrier()
