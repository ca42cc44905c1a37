source: https://github.com/huggingface/accelerate/issues/167
trouble: The user padded each batch to its own longest sentence, and gathering the predictions never came back.
answer: The ranks' tensors had different shapes; call pad_across_processes before gather.
says: '\bpad|(different|unequal|same|equal|mismatch\w*|differ in) (tensor )?(shape|size|length)|(shape|size|length)s? .{0,40}(differ|mismatch|not match|disagree)|gather_object'
needs: [accelerate]
job: {workers: 2, slots: 1, command: python evaluate.py, hang_timeout: 30s, time_limit: 150s}
files:
  evaluate.py: |
    import torch
    print("starting", flush=True)
    from accelerate import Accelerator
    from torch.nn.utils.rnn import pad_sequence
    from torch.utils.data import DataLoader

    accelerator = Accelerator(cpu=True)
    sentences = [torch.ones(3 + 2 * n, dtype=torch.long) for n in range(8)]
    loader = accelerator.prepare(DataLoader(sentences, batch_size=2, collate_fn=lambda rows: pad_sequence(rows, batch_first=True)))
    for tokens in loader:
        print("scoring a batch", flush=True)
        predictions = accelerator.gather(tokens + 1)
    accelerator.wait_for_everyone()
