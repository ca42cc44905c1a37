source: https://github.com/speechbrain/speechbrain/issues/2401
trouble: >-
  With checkpoints taken during an epoch, training stops with 'Detected mismatch between collectives on ranks': rank
  0 is in a broadcast and rank 1 in an all-reduce.
answer: >-
  Only rank 0 enters the checkpoint code, which itself broadcasts, while rank 1 goes on to reduce its gradients. All
  ranks must call the save at the same step, with only the writing left to rank 0. The excerpts show the error and
  part of the script, so this is inferred.
says: '(not all|only some|only one|some) (of the )?ranks? .{0,60}(call|enter|reach|skip|join)|(every|all|each) (the )?ranks? (must|should|has to|have to|needs? to) (\w+ )?(call|enter|reach|join|make|run|take)|different (MPI )?(collective|calls|operations)|(same|matching) (collective|calls)|only rank 0 .{0,60}(call|enter|run|reach)|rank 0 (alone|is the only)'
cluster: true
job:
  workers: 1
  slots: 2
  command: torchrun --nnodes=1 --nproc-per-node=2 recipe.py
  env:
    TORCH_DISTRIBUTED_DEBUG: DETAIL
  time_limit: 240s
files:
  recipe.py: |
    import time

    import torch
    import torch.distributed as dist
    from torch.distributed.elastic.multiprocessing.errors import record


    def snapshot(model):
        name = [f"CKPT+{time.strftime('%H-%M-%S')}.pt"]
        dist.broadcast_object_list(name, src=0)
        if dist.get_rank() == 0:
            torch.save(model.state_dict(), name[0])


    @record
    def fit():
        dist.init_process_group("gloo")
        model = torch.nn.Linear(24, 1)
        opt = torch.optim.Adam(model.parameters())
        last = time.time()
        for step in range(400):
            opt.zero_grad()
            model(torch.randn(64, 24)).square().mean().backward()
            for p in model.parameters():
                dist.all_reduce(p.grad)
            opt.step()
            time.sleep(0.01)
            if step > 5 and dist.get_rank() == 0 and time.time() - last > 1:
                snapshot(model)
                last = time.time()
        dist.destroy_process_group()


    fit()
