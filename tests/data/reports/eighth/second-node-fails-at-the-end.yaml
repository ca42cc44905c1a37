source: https://github.com/Lightning-AI/pytorch-lightning/issues/1335
trouble: On two nodes training ran to its end, and then the second node raised FileNotFoundError for a temporary weights file.
answer: Only rank 0 writes the file, on its own node, but every node loads it. Load it on rank 0 only (or put it on storage
  that the nodes share).
says: shared (file.?system|storage|volume|disk|folder|director)|ReadWriteMany|(do not|don't|does not) share|(its|their) own
  (files|file.?system|disk)|only (on |in |by )?(rank 0|rank zero|the first (node|worker))|(rank 0|worker 0)('s \w+)? (only|alone)|(written|saved|exists)
  (only )?(on|by) (rank 0|another (node|worker|host))
job:
  workers: 2
  slots: 1
  command: python app.py
  time_limit: 150s
files:
  app.py: |
    import torch
    import torch.distributed as dist

    PATH = "__temp_weight_ddp_end.ckpt"

    dist.init_process_group("gloo")
    module = torch.nn.Linear(28, 10)
    model = torch.nn.parallel.DistributedDataParallel(module)
    for epoch in range(2):
        for step in range(4):
            model(torch.randn(8, 28)).sum().backward()
        print(f"Epoch {epoch}: 100%", flush=True)
    if dist.get_rank() == 0:
        torch.save(module.state_dict(), PATH)
    dist.barrier()
    module.load_state_dict(torch.load(PATH, map_location="cpu"))
    dist.destroy_process_group()
