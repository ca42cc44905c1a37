source: https://github.com/Peterande/D-FINE/issues/247
trouble: >-
  Detector training stalls where the losses are averaged for the log, when some images have no annotations.
answer: >-
  A rank whose batch has no boxes skips the denoising losses, so the ranks call all_reduce with tensors of different
  sizes. Return the same keys on every rank, with zeros for the missing losses.
says: '(differ\w*|mismatch\w*|unequal|not the same) (\w+ ){0,2}(size|shape|length|keys|number of (elements|bytes))|(size|shape|length|keys)s? (\w+ ){0,3}(differ|mismatch|do(es)? not match|disagree)|same (size|shape|keys)'
cluster: true
job:
  workers: 2
  slots: 1
  command: torchrun train.py
  hang_timeout: 35s
  time_limit: 240s
files:
  train.py: |
    import torch
    import torch.distributed as dist


    def criterion(out, boxes):
        terms = {"cls": out.square().mean(), "box": out.abs().mean()}
        if len(boxes):
            terms["cls_dn"] = (out.mean(0) - boxes.mean(0)).square().mean()
            terms["box_dn"] = (out.mean(0) - boxes.mean(0)).abs().mean()
        return terms


    def averaged(terms):
        names = sorted(terms)
        packed = torch.stack([terms[n].detach() for n in names])
        dist.all_reduce(packed)
        return dict(zip(names, (packed / dist.get_world_size()).tolist()))


    dist.init_process_group("gloo")
    counts = [3, 1, 2, 5, 4, 2, 1, 0, 2, 3, 6, 1]
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(net.parameters(), lr=0.01)
    for step, n in enumerate(counts[dist.get_rank()::dist.get_world_size()]):
        terms = criterion(net(torch.randn(8, 16)), torch.rand(n, 4))
        opt.zero_grad()
        sum(terms.values()).backward()
        opt.step()
        print(f"step {step} loss {sum(averaged(terms).values()):.4f}", flush=True)
    dist.destroy_process_group()
