source: https://github.com/Lightning-AI/pytorch-lightning/issues/8382
trouble: Fine-tuning a speech model raised 'Expected to mark a variable ready only once' under DDP only.
answer: The backbone has reentrant gradient checkpointing on, which does not go with DDP's search for unused parameters. Turn
  checkpointing off (or make it non-reentrant, or turn the search off).
says: (gradient|activation).checkpoint|use_reentrant|non.?reentrant|(disabl|turn\w* off|without)\w*.{0,30}checkpoint|find_unused_parameters\W{1,5}False|static_graph\s*=\s*True
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    from backbone import Encoder

    dist.init_process_group("gloo")
    network = torch.nn.Sequential(Encoder(), torch.nn.Linear(16, 5))
    model = torch.nn.parallel.DistributedDataParallel(network, find_unused_parameters=True)
    optimizer = torch.optim.Adam(model.parameters())
    for step in range(5):
        loss = torch.nn.functional.cross_entropy(model(torch.randn(4, 40)), torch.randint(5, (4,)))
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
  backbone.py: |
    import torch
    from torch.utils.checkpoint import checkpoint


    class Encoder(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.features = torch.nn.Linear(40, 16)
            self.layers = torch.nn.ModuleList(torch.nn.Linear(16, 16) for _ in range(3))

        def forward(self, audio):
            hidden = self.features(audio)
            for layer in self.layers:
                hidden = checkpoint(layer, hidden, use_reentrant=True).relu()
            return hidden
