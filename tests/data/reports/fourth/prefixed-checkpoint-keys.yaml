source: https://github.com/huggingface/accelerate/issues/438
trouble: Weights saved in a run on two processes would not load into the unwrapped model, because every key was unexpected.
answer: The weights were saved with a DDP wrapper still on, so the keys start with "module."; save the fully unwrapped model or strip the prefix.
says: 'prefix|unwrap|\.module\.state_dict|(saved|taken|came).{0,60}(ddp|DistributedDataParallel|wrapp)'
needs: [accelerate]
job: {workers: 2, slots: 1, command: torchrun train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import torch
    from accelerate import Accelerator
    accelerator = Accelerator(cpu=True)
    net = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.ReLU(), torch.nn.Linear(8, 2))
    net, opt = accelerator.prepare(net, torch.optim.SGD(net.parameters(), lr=0.1))
    accelerator.backward(net(torch.randn(4, 8)).sum())
    opt.step()
    torch.save(net.state_dict(), "best.pt")
    accelerator.wait_for_everyone()
    accelerator.unwrap_model(net).load_state_dict(torch.load("best.pt"))
