source: https://github.com/lifeiteng/vall-e/pull/93
trouble: >-
  Speech training on eight GPUs hangs near the end of an epoch.
answer: >-
  The ranks have different numbers of batches. One runs out first and enters the validation all_reduce while the
  others still wait for it in a training step. Give all ranks the same number of batches, or share a stop flag so
  that they stop together.
says: '(different|unequal|uneven|same|equal) (numbers?|counts?|amounts?) of (batches|steps|iterations|samples|data)|uneven (input|data|batch|shard)|(runs?|ran) out of (data|batches)|(fewer|more) (batches|steps)|join context|stop flag'
cluster: true
job:
  workers: 1
  slots: 1
  command: python trainer.py --world-size 2
  per_node: true
  hang_timeout: 35s
  time_limit: 240s
files:
  trainer.py: |
    import argparse
    import random

    import torch
    import torch.distributed as dist
    import torch.multiprocessing as mp


    def buckets(seconds, budget):
        batch = []
        for s in seconds:
            if sum(batch) + s > budget:
                yield batch
                batch = []
            batch.append(s)
        yield batch


    def validate(model, group):
        with torch.no_grad():
            total = model.module(torch.randn(32, 80)).square().mean().reshape(1)
        dist.all_reduce(total, group=group)
        return total.item()


    def run(rank, world):
        dist.init_process_group("gloo", init_method="tcp://127.0.0.1:12354", rank=rank, world_size=world)
        stats = dist.new_group()
        rng = random.Random(3)
        clips = [rng.uniform(1, 20) for _ in range(200)]
        model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(80, 80))
        opt = torch.optim.SGD(model.parameters(), lr=0.01)
        for epoch in range(1, 3):
            for i, batch in enumerate(buckets(clips[rank::world], 40)):
                opt.zero_grad()
                loss = model(torch.randn(len(batch), 80)).square().mean()
                loss.backward()
                opt.step()
                if rank == 0 and i % 10 == 0:
                    print(f"Epoch {epoch}, batch {i}, loss {loss.item():.3f}", flush=True)
            print(f"Epoch {epoch}, validation {validate(model, stats):.3f}", flush=True)
        dist.destroy_process_group()


    if __name__ == "__main__":
        parser = argparse.ArgumentParser()
        parser.add_argument("--world-size", type=int)
        world = parser.parse_args().world_size
        mp.spawn(run, args=(world,), nprocs=world)
