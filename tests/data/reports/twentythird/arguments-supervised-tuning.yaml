source: https://github.com/huggingface/accelerate/issues/2277
trouble: >-
  A fine-tuning script started through accelerate launch in a container fails before it prints anything of its own.
answer: >-
  The command is "accelerate launch python tune.py". The launcher starts the interpreter itself, so it takes the
  word python for the script and looks for a file of that name. Remove python from the command and give the script
  directly. The excerpt stops before the answer, so this is inferred.
says: '(remove|drop|delete|omit|leave out|without|extra|stray|redundant)\W.{0,25}\bpython\b|(takes?|took|treats?|treated|reads?)\b.{0,30}\bpython\b.{0,25}(as|for) (the|a|its|your) .{0,12}(script|program|file)|python.{0,30}(taken|treated|read) (as|for)|--no.python|accelerate launch tune\.py'
cluster: true
needs:
- accelerate
job:
  workers: 2
  slots: 1
  command: accelerate launch python tune.py --stage sft --do_train
  time_limit: 240s
files:
  tune.py: |
    import argparse

    import torch
    from accelerate import Accelerator

    cli = argparse.ArgumentParser()
    cli.add_argument("--stage")
    cli.add_argument("--do_train", action="store_true")
    opts = cli.parse_args()
    acc = Accelerator(cpu=True)
    net = acc.prepare(torch.nn.Linear(8, 1))
    acc.backward(net(torch.randn(4, 8)).mean())
    acc.print("finished", opts.stage)
