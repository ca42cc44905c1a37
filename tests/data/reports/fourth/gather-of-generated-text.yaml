source: https://github.com/huggingface/accelerate/issues/1326
trouble: Distributed evaluation never got past gathering the generated tokens.
answer: Each process generated a different length, and gather needs equal shapes; pad across processes first.
says: 'pad_across_processes|\bpad\b|gather_object|(different|unequal|mismatch\w*|same|equal).{0,30}(shapes?|sizes?|lengths?)|(shapes?|sizes?|lengths?)[^.]{0,50}(differ|not match|mismatch)'
needs: [accelerate]
job: {workers: 2, slots: 1, command: torchrun evaluate_model.py, hang_timeout: 30s, time_limit: 150s}
files:
  evaluate_model.py: |
    import torch
    from accelerate import Accelerator
    from torch.utils.data import DataLoader
    def generate(prompts):
        return torch.randint(100, (len(prompts), 5 + int(prompts.max())))
    accelerator = Accelerator(cpu=True)
    for prompts in accelerator.prepare(DataLoader(torch.arange(16), batch_size=4)):
        answers = accelerator.gather(generate(prompts))
        accelerator.print(len(answers), "answers")
