source: https://github.com/EleutherAI/gpt-neox/issues/919
trouble: >-
  Pretraining on two machines builds its index maps on the first, and then the second dies with FileNotFoundError.
answer: >-
  Only global rank 0 writes the index maps, because use_shared_fs is true, but each machine has its own disk. Put
  the data on shared storage, or set use_shared_fs to false so that each node builds the maps. The excerpt shows the
  setting and stops before the answer, so this is inferred.
says: '(not|n''t|no|without|lack\w*) (\w+ ){0,2}shared? (\w+ ){0,2}(file|disk|storage|volume|folder|director)|(files?|disks?|file ?systems?|folders?|director\w+|storage) (is|are)(n''t| not) shared|shared (file ?system|storage|volume|folder|director|disk)|\bNFS\b|ReadWriteMany|(own|separate|node-local) (disk|file ?system|storage)|(only on|on only) (the )?(worker|node|pod|machine)|use_shared_fs.{0,20}false|(build|writ|creat)\w* .{0,40}on (each|every) (node|worker|pod|machine)'
cluster: true
job:
  workers: 2
  slots: 1
  command: python start.py train.py small.json
  per_node: true
  time_limit: 240s
files:
  start.py: |
    import subprocess
    import sys

    sys.exit(subprocess.call(["torchrun", sys.argv[1], "--config", sys.argv[2]]))
  small.json: |
    {"prefix": "corpus_text_document", "documents": 5000, "seq_len": 64, "seed": 1234}
  train.py: |
    import argparse
    import json
    import os

    import numpy as np
    import torch
    import torch.distributed as dist

    parser = argparse.ArgumentParser()
    parser.add_argument("--config")
    with open(parser.parse_args().config) as f:
        cfg = {"use_shared_fs": True, **json.load(f)}
    dist.init_process_group("gloo")


    def document_order(split):
        path = f"{cfg['prefix']}_{split}_indexmap_{cfg['seq_len']}sl_{cfg['seed']}s_doc_idx.npy"
        position = dist.get_rank() if cfg["use_shared_fs"] else int(os.environ["LOCAL_RANK"])
        if position == 0 and not os.path.exists(path):
            print("preparing the", split, "split", flush=True)
            np.save(path, np.random.default_rng(cfg["seed"]).permutation(cfg["documents"]))
        dist.all_reduce(torch.ones(1))
        return np.load(path, mmap_mode="r")


    order = document_order("train")
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(cfg["seq_len"], 1))
    for doc in order[:20]:
        model(torch.full((4, cfg["seq_len"]), doc / 5000)).sum().backward()
    dist.destroy_process_group()
