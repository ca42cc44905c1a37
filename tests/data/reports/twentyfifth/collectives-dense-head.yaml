source: https://github.com/open-mmlab/mmdetection/issues/4724
trouble: >-
  Training a one-stage detector on several devices stops partway through an epoch, with no error.
answer: >-
  The loss calls all_reduce inside an if that holds only when the batch has positive samples. A rank with none skips
  the all_reduce and goes on to backward, so the ranks wait in different collectives. Call it on every rank, outside
  the branch.
says: '(only (some|one|rank \d)|not (all|every)|some) (of the )?(ranks? |process(es)? )?(\w+ ){0,2}(call|enter|reach|run|make)|skip\w* .{0,40}(all.?reduce|collective)|different (collective|branch|call)|(collectives?|calls) (do not match|differ|are mismatched)|mismatched collective|(every|all|each) ranks? (must |should |has to )?(call|make|run|enter)|same (collective|order)|(call|run)\w* .{0,40}on (every|all) ranks?|outside (of )?the (if|branch|condition)'
cluster: true
job:
  workers: 2
  slots: 1
  command: python train.py
  hang_timeout: 35s
  time_limit: 240s
files:
  train.py: |
    import torch
    import torch.distributed as dist


    def mean_of(value):
        value = value.detach().clone()
        dist.all_reduce(value, group=stats)
        return value / dist.get_world_size()


    def head_loss(out, labels):
        loss = (out[:, 0] - labels).square().mean()
        hits = labels.nonzero().flatten()
        if len(hits) > 0:
            weight = mean_of(labels[hits].sum())
            return loss + out[hits, 1].abs().sum() / weight
        return loss + out[hits, 1].sum()


    dist.init_process_group("gloo")
    stats = dist.new_group()
    objects = [2, 3, 1, 4, 2, 2, 5, 0, 1, 3, 2, 1]
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 2))
    opt = torch.optim.SGD(net.parameters(), lr=0.01)
    for step, n in enumerate(objects[dist.get_rank()::dist.get_world_size()]):
        loss = head_loss(net(torch.randn(8, 16)), (torch.arange(8) < n).float())
        opt.zero_grad()
        loss.backward()
        opt.step()
        print(f"step {step} loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
