source: https://github.com/huggingface/accelerate/issues/1369
trouble: Evaluation stopped where the predicted tokens of all ranks were gathered for the metrics.
answer: Each rank padded its batch to its own longest sequence, so the gathered tensors differ in shape; call pad_across_processes first.
says: 'pad_across_processes|\bpad\b|(different|differing|unequal|mismatched|same|equal) (tensor )?(shape|size|length)|(shape|size|length)s?.{0,40}(differ|mismatch|not match|must match)'
needs: [accelerate]
job: {workers: 2, slots: 1, command: python evaluate.py, hang_timeout: 30s, time_limit: 150s}
files:
  evaluate.py: |
    import torch
    from accelerate import Accelerator
    from torch.nn.utils.rnn import pad_sequence
    accelerator = Accelerator(cpu=True)
    texts = [torch.randint(1, 30, (5 + 3 * n,)) for n in range(16)]
    loader = torch.utils.data.DataLoader(texts, batch_size=2, collate_fn=lambda rows: pad_sequence(rows, batch_first=True))
    net, loader = accelerator.prepare(torch.nn.Embedding(30, 30), loader)
    print("evaluating", flush=True)
    for tokens in loader:
        with torch.no_grad():
            guesses = net(tokens).argmax(-1)
        print(accelerator.gather_for_metrics(guesses).cpu().shape, flush=True)
