source: https://github.com/pytorch/pytorch/issues/89716
trouble: >-
  A forward pass through an encoder wrapped in DistributedDataParallel never returns when it is run on one rank
  only. With Gloo it fails once the other rank has left.
answer: >-
  The wrapper's forward broadcasts the model's buffers, a collective that every rank must call, and only rank 0
  calls it. Run the forward on every rank, call encoder.module, or set broadcast_buffers=False. Inferred: the
  excerpt stops before the answer.
says: '(only (some|one|rank \d)|not (all|every)|some) (of the )?(ranks? |process(es)? )?(\w+ ){0,2}(call|enter|reach|run|make)|skip\w* .{0,40}(all.?reduce|collective)|different (collective|branch|call)|(collectives?|calls) (do not match|differ|are mismatched)|mismatched collective|(every|all|each) ranks? (must |should |has to )?(call|make|run|enter)|same (collective|order)|(call|run)\w* .{0,40}on (every|all) ranks?|broadcast_buffers|(model|encoder|net)\.module|rank 1.{0,40}(finished|exited|ended|left).{0,100}(collective|broadcast)'
cluster: true
job:
  workers: 1
  slots: 2
  command: python -m torch.distributed.launch --nproc_per_node=2 encode.py
  per_node: true
  hang_timeout: 35s
  time_limit: 240s
files:
  encode.py: |
    import argparse

    import torch
    import torch.distributed as dist


    class Encoder(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.words = torch.nn.Embedding(100, 16)
            self.places = torch.nn.Embedding(32, 16)
            self.register_buffer("positions", torch.arange(32))

        def forward(self, ids):
            return self.words(ids) + self.places(self.positions)


    cli = argparse.ArgumentParser()
    cli.add_argument("--local-rank", type=int, default=-1)
    me = cli.parse_args().local_rank
    dist.init_process_group("gloo")
    encoder = torch.nn.parallel.DistributedDataParallel(Encoder())
    print(me, "started", flush=True)
    if me == 0:
        print(encoder(torch.ones(4, 32, dtype=torch.long)).shape)
    print(me, "done", flush=True)
