source: https://github.com/InternLM/xtuner/issues/251
trouble: Fine-tuning is started on two machines with the deepspeed launcher and a hostfile. The second machine raises FileNotFoundError for a
  dataset cache file that the user can see on the first, and the launcher kills the processes.
answer: Rank 0 tokenizes the data into a cache in its home folder and broadcasts the dataset object, which carries only the path of that cache.
  The machines share no storage, so the second cannot open it. Point the cache at storage that every node mounts, or build it on each node.
says: not shared|n't shared|unshared|(nodes|pods|workers) (can )?(share|mount)|(no|not|n't|without) (\w+ ){0,3}shar(e|ed)\b(?! (object|librar))|shared (file ?system|storage|volume|folder|director|path|disk|mount)|(node|pod)-local|local
  to (each|one|a|that|its|the)|its own (disk|file ?system|folder|files|/dev/shm)|\bNFS\b|\bPVC\b|ReadWriteMany|(exists?|is|are|written|created|saved|present)
  only (on|in)|only (exists?|present|written|saved) (on|in)|(copy|write|build|create|install|put)\b.{0,50}\b(every|each|all( the)?) (node|pod|worker|host)
cluster: true
job:
  workers: 2
  slots: 1
  on_launcher: true
  command: deepspeed --hostfile /etc/mpi/hostfile --master_port 29611 finetune.py
  time_limit: 240s
files:
  corpus.py: |
    import hashlib
    import os

    import numpy as np

    CACHE = os.path.expanduser(os.environ.get("CORPUS_CACHE", "~/.cache/corpus"))


    class MappedTable:
        """Token ids that stay on disk, so that pickling the table is cheap."""

        def __init__(self, path):
            self.path = path
            self.rows = np.load(path, mmap_mode="r")

        def __reduce__(self):
            return MappedTable, (self.path,)


    def tokenize(dialogues, width=32):
        digest = hashlib.sha1("".join(dialogues).encode()).hexdigest()[:16]
        os.makedirs(CACHE, exist_ok=True)
        path = os.path.join(CACHE, f"tokens-{digest}.npy")
        np.save(path, np.array([list(d.encode().ljust(width)[:width]) for d in dialogues], dtype=np.int64))
        return MappedTable(path)
  finetune.py: |
    import argparse

    import torch
    import torch.distributed as dist

    import corpus

    parser = argparse.ArgumentParser()
    parser.add_argument("--local_rank", type=int, default=0)
    parser.parse_args()
    dist.init_process_group("gloo")
    rank, world = dist.get_rank(), dist.get_world_size()

    box = [None]
    if rank == 0:
        box[0] = corpus.tokenize([f"user: double {i}? bot: {2 * i}" for i in range(256)])
        print("tokenized", len(box[0].rows), "dialogues", flush=True)
    dist.broadcast_object_list(box, src=0)
    tokens = torch.tensor(box[0].rows[rank::world].copy())

    net = torch.nn.parallel.DistributedDataParallel(
        torch.nn.Sequential(torch.nn.Embedding(256, 32), torch.nn.Linear(32, 256)))
    opt = torch.optim.SGD(net.parameters(), lr=0.1)
    for batch in tokens.split(16):
        loss = torch.nn.functional.cross_entropy(net(batch[:, :-1]).transpose(1, 2), batch[:, 1:])
        opt.zero_grad()
        loss.backward()
        opt.step()
    dist.destroy_process_group()
