source: https://github.com/huggingface/accelerate/issues/2017
trouble: Training an encoder under Accelerate failed at the second step, saying that the last reduction had not finished.
answer: Some parameters take no part in the loss, so DDP waits for their gradients; turn on find_unused_parameters, or freeze them.
says: 'unused.param|(param|layer|weight)\w*.{0,60}(not used|unused|no gradient|no part|not (get|receive))|requires_grad'
needs: [accelerate]
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import torch
    from accelerate import Accelerator
    class Encoder(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.body, self.pooler = torch.nn.Linear(8, 8), torch.nn.LayerNorm(8)
        def forward(self, x):
            hidden = self.body(x)
            return hidden, self.pooler(hidden)
    accelerator = Accelerator(cpu=True)
    net = accelerator.prepare(Encoder())
    for step in range(3):
        hidden, _ = net(torch.randn(4, 8))
        accelerator.backward(hidden.square().mean())
