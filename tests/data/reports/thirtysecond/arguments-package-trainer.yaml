source: https://github.com/pytorch/pytorch/issues/50277
trouble: python -m src.start.go works, but the same dotted name given to torch.distributed.launch is not found.
answer: The launcher takes the name for a file path. Put its own -m (--module) before src.start.go. Inferred from the posted
  command, which gives "can't open file"; the reporter paraphrased the error as a missing module.
says: --module|as a module|module name|is a module|dotted|(add|use|pass|with|put|missing|needs?) [`'\"]?-m\b(?! torch)|-m
  src\.start\.go
cluster: true
job:
  workers: 1
  slots: 2
  per_node: true
  command: python -m torch.distributed.launch --nproc_per_node=2 src.start.go
  setup: mkdir -p src/start src/data && touch src/__init__.py src/start/__init__.py src/data/__init__.py && cp go.py src/start/
    && cp operation.py src/data/
  time_limit: 240s
files:
  operation.py: |
    def describe():
        return "16 features, 4 targets"
  go.py: |
    import torch
    import torch.distributed as dist
    from src.data.operation import describe

    print(describe())
    dist.init_process_group("gloo")

    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(10):
        loss = model(torch.randn(8, 16)).square().mean()
        opt.zero_grad()
        loss.backward()
        opt.step()
    print(f"rank {dist.get_rank()} finished, loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
