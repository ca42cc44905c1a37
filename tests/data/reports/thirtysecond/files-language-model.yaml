source: https://github.com/huggingface/transformers/issues/4272
trouble: Distributed language model training runs up to the first checkpoint, then fails to write optimizer.pt because the checkpoint folder does not exist.
answer: Each node's first rank saves the optimizer, but only global rank 0 creates the checkpoint folder, so the second node lacks it. Save from global rank 0 only, create the folder on every node, or use shared storage. The thread blames saving from each local master; who creates the folder is inferred.
says: 'only (on |by |in |from )?(the )?(global )?(rank 0|first (node|worker|pod)|\S*worker.0)|(rank|worker|node).0 (alone|only)|(creat|mkdir|make)\w*[^.]{0,80}(each|every|all|both) (the )?(node|worker|pod|rank)|shared (folder|volume|file ?system|storage|director)|(not|n.t|no \w+ is) shared?\b|share no'
cluster: true
job: {workers: 2, slots: 2, per_node: true, command: python -m torch.distributed.launch run_lm.py --output_dir output, time_limit: 240s}
files:
  run_lm.py: |
    import argparse
    import os

    import torch
    import torch.distributed as dist
    from torch import nn

    parser = argparse.ArgumentParser()
    parser.add_argument("--local-rank", "--local_rank", type=int, default=0)
    parser.add_argument("--output_dir")
    args = parser.parse_args()

    dist.init_process_group("gloo")
    model = nn.parallel.DistributedDataParallel(nn.Sequential(nn.Embedding(200, 32), nn.Linear(32, 200)))
    optimizer = torch.optim.AdamW(model.parameters())


    def write_weights(folder):
        if dist.get_rank() != 0:
            return
        os.makedirs(folder, exist_ok=True)
        torch.save(model.module.state_dict(), os.path.join(folder, "weights.bin"))


    for step in range(1, 151):
        tokens = torch.randint(200, (8, 17))
        loss = nn.functional.cross_entropy(model(tokens[:, :-1]).transpose(1, 2), tokens[:, 1:])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        if step % 10 == 0 and args.local_rank == 0:
            print(f"step {step} loss {loss.item():.3f}", flush=True)
        if step % 50 == 0 and args.local_rank == 0:
            folder = f"{args.output_dir}/checkpoint-{step}"
            write_weights(folder)
            torch.save(optimizer.state_dict(), f"{folder}/optimizer.pt")
    dist.destroy_process_group()
