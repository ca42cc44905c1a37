source: https://github.com/deepspeedai/DeepSpeed/issues/4910
trouble: Inference with ZeRO stage 3 stuck for ever once one process had finished its prompts, even with a barrier after them.
answer: Under ZeRO-3 each forward pass gathers the weights from all ranks, so all must go on calling generate until the last
  is done. Feed the finished ranks dummy prompts, or give all as many.
says: synced_gpus|dummy (prompt|input|batch|forward)|(every|all( of)?( the)?|each|both) (rank|process|worker|GPU).{0,60}(must|ha(s|ve)
  to|needs? to|should).{0,40}(generat|forward)|(call|run)\w*.{0,20}(generate|forward).{0,40}(on|in|by|from) (every|all( of)?(
  the)?|each|both) (rank|process|worker|GPU)|(same|equal|different|unequal|uneven)\W+(\w+\W+){0,2}numbers? of (prompts|forward|batches|steps|iterations|inputs|times)|(more|fewer|as
  many) (prompts|batches|steps|iterations|inputs|forward)|(uneven|unequal)\w*\W+(\w+\W+){0,2}(data|input|prompts|work)|(ran|runs?)
  out of (data|prompts|batches|input)
replayed: true
job:
  workers: 2
  slots: 1
  command: python answer.py
  hang_timeout: 12s
  time_limit: 150s
files:
  answer.py: |
    import torch
    import torch.distributed as dist

    import deepspeed

    PROMPTS = ["the tide", "a lantern", "four crows", "old maps", "salt and iron"]

    model = deepspeed.initialize({"zero_optimization": {"stage": 3}})
    for prompt in PROMPTS[dist.get_rank()::dist.get_world_size()]:
        tokens = model.generate(torch.tensor(list(prompt.encode())), max_new_tokens=6)
        print(prompt, "->", tokens[-6:].tolist(), flush=True)
    dist.barrier()
  deepspeed.py: |
    """Stands in for DeepSpeed and a language model, with the collectives that they use."""
    import torch
    import torch.distributed as dist


    class Engine:
        def __init__(self):
            self.partition = torch.randn(128, 8)

        def fetch_sub_module(self):
            parts = [torch.empty_like(self.partition) for _ in range(dist.get_world_size())]
            dist.all_gather(parts, self.partition)
            return torch.cat(parts)

        def forward(self, tokens):
            weight = self.fetch_sub_module()
            return weight @ weight[tokens].mean(0)

        def generate(self, tokens, max_new_tokens):
            for _ in range(max_new_tokens):
                tokens = torch.cat([tokens, self.forward(tokens).argmax().view(1)])
            return tokens


    def initialize(config):
        dist.init_process_group("gloo")
        if dist.get_rank() == 0:
            print("[2024-01-06 09:31:07,540] [INFO] [logging.py:96:log_dist] [Rank 0] "
                  "DeepSpeed info: version=0.12.6, git-hash=unknown, git-branch=unknown", flush=True)
        return Engine()
