source: https://github.com/huggingface/accelerate/issues/1809
trouble: A script that made its Accelerator and then parsed TrainingArguments failed because AcceleratorState had no distributed_type.
answer: TrainingArguments resets Accelerate's shared state; make the Accelerator after it, or leave that to the Trainer.
says: 'TrainingArguments|(creat|mak|build|construct|initiali[sz])\w*.{0,30}Accelerator\b.{0,30}(after|again|later)|state.{0,30}(was|been|is) (reset|cleared)|(resets|clears).{0,40}state'
needs: [accelerate, transformers]
job: {workers: 2, slots: 1, command: python train.py, env: {ACCELERATE_USE_CPU: "true"}, time_limit: 150s}
files:
  train.py: |
    import torch
    from accelerate import Accelerator
    from transformers import HfArgumentParser, TrainingArguments
    accelerator = Accelerator()
    options, = HfArgumentParser(TrainingArguments).parse_dict({"output_dir": "out", "use_cpu": True})
    net = torch.nn.Linear(8, 1)
    net, opt = accelerator.prepare(net, torch.optim.SGD(net.parameters(), lr=options.learning_rate))
    accelerator.backward(net(torch.randn(4, 8)).mean())
    opt.step()
