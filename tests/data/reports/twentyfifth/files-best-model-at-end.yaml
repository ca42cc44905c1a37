source: https://github.com/huggingface/transformers/pull/12421
trouble: >-
  Training on two nodes finishes, and then the second node fails while loading the best checkpoint.
answer: >-
  Only global rank 0 saves the checkpoint, on its own disk, and the nodes have no shared storage, so the other node
  cannot see it. Save on each node (save_on_each_node in the Trainer) or put the output folder on a shared volume.
says: 'shared (file ?system|storage|volume|disk|folder|director|mount|path)|(not|n''t|never) shared?\b|share no|\bNFS\b|ReadWriteMany|(own|local|separate) (disk|file ?system)|only (exists )?on (worker|node|pod|rank|the first)|save_on_each_node|save.{0,30}on (each|every) (node|worker)'
cluster: true
job:
  workers: 2
  slots: 1
  command: torchrun finetune.py
  time_limit: 240s
files:
  finetune.py: |
    import os

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    torch.manual_seed(0)
    model = torch.nn.Linear(16, 2)
    net = torch.nn.parallel.DistributedDataParallel(model)
    opt = torch.optim.AdamW(net.parameters(), lr=0.01)
    x, y = torch.randn(64, 16), torch.randint(2, (64,))
    scores = {}
    for step in range(1, 31):
        opt.zero_grad()
        loss = torch.nn.functional.cross_entropy(net(x), y)
        loss.backward()
        opt.step()
        if step % 10 == 0:
            folder = f"output/checkpoint-{step}"
            scores[folder] = loss.item()
            if dist.get_rank() == 0:
                os.makedirs(folder, exist_ok=True)
                torch.save(model.state_dict(), f"{folder}/pytorch_model.bin")
    dist.barrier()
    best = min(scores, key=scores.get)
    print("Loading best model from", best, flush=True)
    model.load_state_dict(torch.load(f"{best}/pytorch_model.bin"))
    dist.barrier()
    dist.destroy_process_group()
