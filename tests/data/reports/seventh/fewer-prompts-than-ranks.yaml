source: https://github.com/huggingface/accelerate/issues/1400
trouble: >-
  Inference over a few prompts worked on two GPUs, but on four some processes failed on a tensor with no rows.
answer: >-
  There were fewer samples than processes, so the dispatcher gave the last ranks an empty batch. Pad the data to a
  multiple of the ranks, or skip empty batches.
says: empty (batch|tensor|input|shard)|batch.{0,30}(is|was) empty|(fewer|less|not enough|too few) (samples|prompts|items|examples|rows|data)|(no|zero)
  (samples|rows|data)\b|drop_last|even_batches|dispatch_batches|\bpad\w*.{0,30}(data|batch)
replayed: true
job:
  workers: 2
  slots: 2
  command: python generate.py
  time_limit: 150s
files:
  generate.py: |
    import torch

    from accelerator import Accelerator

    accelerator = Accelerator()
    embed = torch.nn.Embedding(100, 8)
    prompts = torch.tensor([[5, 17, 42], [5, 17, 61]])
    for tokens in accelerator.prepare([prompts]):
        tokens = tokens.view(-1, tokens.shape[-1])
        heads = embed(tokens).view(len(tokens), -1, 2, 4)
        print("decoded", heads.shape[1], "tokens", flush=True)
    accelerator.wait_for_everyone()
  accelerator.py: |
    """Stands in for Accelerate and its dispatcher of batches."""
    import torch.distributed as dist


    class Accelerator:
        def __init__(self):
            dist.init_process_group("gloo")

        def prepare(self, batches):
            for batch in batches:
                share = -(-len(batch) // dist.get_world_size())
                yield batch[dist.get_rank() * share :][:share]

        def wait_for_everyone(self):
            dist.barrier()
