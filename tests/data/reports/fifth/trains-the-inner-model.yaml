source: https://github.com/pytorch/pytorch/issues/124019
trouble: After a model was wrapped in FSDP, its first forward pass failed because the embedding's weight was not two-dimensional.
answer: The training loop was handed the original module, whose parameters FSDP had flattened and sharded; call the FSDP wrapper instead.
says: '(fsdp|FullySharded).{0,200}(wrapper|wrapped|inner|original|unwrapped|outside|bypass|directly|forward)|(wrapper|wrapped|inner|original|unwrapped|outside|bypass).{0,100}(fsdp|FullySharded)|summon_full_params'
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import torch, torch.distributed as dist
    from torch import nn
    from torch.distributed.fsdp import FullyShardedDataParallel as FSDP
    def run_epoch(model, opt):
        for step in range(3):
            model(torch.randint(50, (4, 6))).mean().backward()
            opt.step()
    dist.init_process_group("gloo")
    model = nn.Sequential(nn.Embedding(50, 8), nn.Linear(8, 50))
    sharded = FSDP(model, device_id=torch.device("cpu"), use_orig_params=True)
    run_epoch(model, torch.optim.SGD(sharded.parameters(), lr=0.1))
