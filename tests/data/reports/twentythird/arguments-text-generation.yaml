source: https://github.com/01-ai/Yi/pull/69
trouble: >-
  A text generation demo started with the deepspeed command prints its usage on every rank and rejects --local_rank,
  which the user never typed.
answer: >-
  The deepspeed launcher adds --local_rank=N to the script's arguments, and the script's parser has no such option.
  Add a --local_rank argument to the parser, or start deepspeed with --no_local_rank.
says: 'no_local_rank|parse_known_args|(add|accept|declare|define)\w*.{0,50}--local.rank|(launcher|deepspeed).{0,40}(pass|add|append|inject|give)\w*.{0,40}local.rank'
cluster: true
needs:
- deepspeed
may_succeed: true
job:
  workers: 2
  slots: 1
  command: deepspeed generate_tp.py --model tiny-6b --max-tokens 8
  time_limit: 240s
files:
  generate_tp.py: |
    import argparse

    cli = argparse.ArgumentParser()
    cli.add_argument("--model", default="tiny-6b")
    cli.add_argument("--max-tokens", type=int, default=64)
    cli.add_argument("--prompt", default="Once upon a time")
    opts = cli.parse_args()

    import deepspeed
    import torch

    deepspeed.init_distributed("gloo")
    print(opts.prompt, torch.randint(100, (opts.max_tokens,)).tolist())
