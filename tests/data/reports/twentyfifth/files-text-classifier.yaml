source: https://github.com/NVIDIA-NeMo/Speech/pull/1460
trouble: >-
  A text classifier trains on one node. On two, the ranks of the second node cannot open the pickled features.
answer: >-
  Global rank 0 alone writes the feature cache, and the data folder is on each node's local disk. Let local rank 0
  build it on every node, as the pull request does, or keep the folder on shared storage. The excerpt shows the fix;
  the error is inferred.
says: 'shared (file ?system|storage|volume|disk|folder|director|mount|path)|(not|n''t|never) shared?\b|share no|\bNFS\b|ReadWriteMany|(own|local|separate) (disk|file ?system)|only (exists )?on (worker|node|pod|rank|the first)|local[_ ]rank (== )?0.{0,60}(each|every|per) (node|worker|pod)'
cluster: true
job:
  workers: 2
  slots: 2
  command: python classify.py
  time_limit: 240s
files:
  train.tsv: |
    a fine film	1
    dull and slow	0
    warm and funny	1
    a waste of time	0
  classify.py: |
    import pickle

    import torch
    import torch.distributed as dist


    class Sentences(torch.utils.data.Dataset):
        def __init__(self, path, length):
            cache = f"cached_{path}_{length}.pkl"
            if dist.get_rank() == 0:
                with open(path) as f:
                    pairs = [line.rstrip().split("\t") for line in f]
                rows = [(list(text.ljust(length).encode()), int(label)) for text, label in pairs]
                with open(cache, "wb") as f:
                    pickle.dump(rows, f)
            dist.barrier()
            with open(cache, "rb") as f:
                self.rows = pickle.load(f)

        def __len__(self):
            return len(self.rows)

        def __getitem__(self, i):
            return torch.tensor(self.rows[i][0]), self.rows[i][1]


    dist.init_process_group("gloo")
    data = Sentences("train.tsv", 32)
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.EmbeddingBag(256, 2))
    for tokens, labels in torch.utils.data.DataLoader(data, batch_size=2):
        torch.nn.functional.cross_entropy(net(tokens), labels).backward()
    dist.destroy_process_group()
