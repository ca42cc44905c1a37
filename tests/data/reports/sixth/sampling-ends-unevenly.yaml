source: https://github.com/deepspeedai/DeepSpeed/issues/2022
trouble: >-
  With ZeRO stage 3 and sampling, one rank finished generating and the others never did.
answer: >-
  Stage 3 gathers the weights in each forward pass, so every rank must make as many passes; one reached the end of its
  text early. Pass synced_gpus=True to generate.
says: "synced_gpus|(same|equal|different|unequal|uneven) (number|count)s? of (forward|step|pass|iteration|token|call)\
  |(left|leaves|ended|finished|stopped).{0,30}(loop|generat\\w+).{0,30}(early|earlier|sooner|before)"
replayed: true
job:
  workers: 2
  slots: 1
  command: python sample.py
  hang_timeout: 12s
  time_limit: 150s
files:
  sample.py: |
    import torch.distributed as dist

    from zero3 import Engine

    dist.init_process_group("gloo")
    engine = Engine()
    print("generating", flush=True)
    tokens = engine.generate(max_length=32, do_sample=True)
    print("rank", dist.get_rank(), "wrote", len(tokens), "tokens", flush=True)
    dist.barrier()
  zero3.py: |
    """Stands in for a transformers model under DeepSpeed's stage 3."""
    import torch
    import torch.distributed as dist


    class Engine:
        def __init__(self):
            self.shard = torch.randn(64)
            self.end_of_text = 5 + 6 * dist.get_rank()

        def fetch_sub_module(self):
            shards = [torch.empty(64) for _ in range(dist.get_world_size())]
            dist.all_gather(shards, self.shard)
            return torch.cat(shards)

        def forward(self):
            return torch.multinomial(self.fetch_sub_module().softmax(0), 1).item()

        def generate(self, max_length, do_sample):
            tokens = []
            while len(tokens) < min(max_length, self.end_of_text):
                tokens.append(self.forward())
            return tokens
