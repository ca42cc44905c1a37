source: https://github.com/cybertronai/transformer-xl/issues/15
trouble: >-
  After training, every rank loads the best model for the test run. The ranks on the second node do not find it.
answer: >-
  Only rank 0 saves the model, on its own disk, and the nodes have no shared storage. Load it on rank 0 and
  broadcast the parameters, or save to a shared volume. The thread comes from reading the code, so the
  FileNotFoundError is our re-creation.
says: 'shared (file ?system|storage|volume|disk|folder|director|path|mount|drive)|(not|n''t|never) shared?\b|share no\b|\bNFS\b|ReadWriteMany|own (disk|file ?system|storage)|(node|pod|worker)-local|local to (each|one|the|that) (node|pod|worker)|(exists?|written|saved|created) only on|broadcast (it|the (param|weight|state|model|checkpoint))|save\w* .{0,30}(each|every) (node|worker|pod)'
cluster: true
job:
  workers: 2
  slots: 2
  command: "python train.py"
  time_limit: "240s"
files:
  train.py: |
    import os

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    os.makedirs("runs/lm", exist_ok=True)
    best_path = os.path.join("runs/lm", "model-best.pt")
    lm = torch.nn.Sequential(torch.nn.Embedding(50, 16), torch.nn.Linear(16, 50))
    ddp = torch.nn.parallel.DistributedDataParallel(lm)
    opt = torch.optim.SGD(ddp.parameters(), lr=0.5)
    text = torch.arange(200) % 50
    best = float("inf")
    for step in range(1, 31):
        loss = torch.nn.functional.cross_entropy(ddp(text[:-1]), text[1:])
        opt.zero_grad()
        loss.backward()
        opt.step()
        if step % 10 == 0 and dist.get_rank() == 0 and loss.item() < best:
            best = loss.item()
            torch.save(lm.state_dict(), best_path)
            print(f"step {step} loss {best:.3f}", flush=True)
    dist.barrier()
    lm.load_state_dict(torch.load(best_path))
    total = torch.nn.functional.cross_entropy(lm(text[:-1]), text[1:]).detach()
    dist.all_reduce(total)
    print("test loss", total.item() / dist.get_world_size())
