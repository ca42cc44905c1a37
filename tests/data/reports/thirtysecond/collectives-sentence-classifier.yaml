source: https://github.com/huggingface/transformers/issues/31532
trouble: An Accelerate training loop hangs at its first evaluation in the middle of an epoch.
answer: The progress bar is disabled on all but the main process, so its counter moves only there. The main process alone enters evaluation and waits in gather_for_metrics, while the other waits in the next backward pass. Count steps in a plain variable so that every rank evaluates. That the condition reads the bar's counter is inferred.
says: '(different|mismatch\w*|not the same) (collective|call|operation)|collectives? (\w+ )?(differ|mismatch|do not match)|same (collective|calls?|order|sequence)|(every|each|all) (ranks?|process\w*) (must|has to|have to|should|needs? to) (call|make|reach|enter|join|evaluate)|only (rank 0|the main process)|rank 0 alone|gather[^\n]{0,240}(backward|all.?reduce)|(backward|all.?reduce)[^\n]{0,240}gather'
cluster: true
job: {workers: 2, slots: 1, per_node: true, command: torchrun finetune.py, hang_timeout: 60s, time_limit: 240s}
files:
  finetune.py: |
    import torch
    from accelerate import Accelerator
    from torch import nn
    from torch.utils.data import DataLoader, TensorDataset
    from tqdm import tqdm

    accelerator = Accelerator(cpu=True)
    torch.manual_seed(0)


    def sentences(count):
        return DataLoader(TensorDataset(torch.randint(500, (count, 12)), torch.randint(3, (count,))), batch_size=8)


    model = nn.Sequential(nn.EmbeddingBag(500, 32), nn.Linear(32, 3))
    optimizer = torch.optim.AdamW(model.parameters())
    model, optimizer, train, dev = accelerator.prepare(model, optimizer, sentences(960), sentences(128))


    @torch.no_grad()
    def evaluate():
        hits = [accelerator.gather_for_metrics((model(text).argmax(-1) == label).float()) for text, label in dev]
        return torch.cat(hits).mean().item()


    bar = tqdm(total=len(train), disable=not accelerator.is_main_process)
    for text, label in train:
        accelerator.backward(nn.functional.cross_entropy(model(text), label))
        optimizer.step()
        optimizer.zero_grad()
        bar.update()
        if bar.n and bar.n % 20 == 0:
            accelerator.print("dev accuracy", evaluate())
    accelerator.end_training()
