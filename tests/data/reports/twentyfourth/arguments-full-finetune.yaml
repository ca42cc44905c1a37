source: https://github.com/yangjianxin1/Firefly/issues/154
trouble: >-
  Full fine-tuning under the deepspeed launcher stops at once: every rank reports unrecognized arguments:
  --local_rank=N.
answer: >-
  The deepspeed launcher adds --local_rank to each process, and the script's parser does not declare it. Add the
  argument to the parser, or start deepspeed with --no_local_rank. The excerpt has no reply, so this is inferred
  from a sister thread in the same tracker.
says: 'no_local_rank|parse_known_args|add_argument\(.{1,3}local.rank|(launcher|deepspeed) .{0,30}(adds|passes|appends|injects|gives|hands).{0,50}local.rank|\b(add|accept|declare|define) .{0,30}--local.rank'
cluster: true
needs: ["deepspeed"]
job:
  workers: 1
  slots: 2
  command: "deepspeed train.py --train_args_file sft.json"
  time_limit: "240s"
files:
  sft.json: |
    {"steps": 5, "lr": 0.001}
  train.py: |
    import argparse
    import json

    import torch

    p = argparse.ArgumentParser()
    p.add_argument("--train_args_file", required=True)
    conf = json.load(open(p.parse_args().train_args_file))

    import deepspeed

    deepspeed.init_distributed("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(8, 8))
    opt = torch.optim.AdamW(net.parameters(), lr=conf["lr"])
    for _ in range(conf["steps"]):
        opt.zero_grad()
        net(torch.randn(4, 8)).square().mean().backward()
        opt.step()
