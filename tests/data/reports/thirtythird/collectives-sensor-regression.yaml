source: https://github.com/huggingface/accelerate/pull/1940
trouble: A DDP training loop written with Accelerate and given an early-stopping rule hangs part of the way through, until a timeout.
answer: 'Each process tests its own validation loss. One breaks out and waits in wait_for_everyone, while the other goes on and waits in the gradient
  all-reduce. Make the decision common: reduce the loss or the stop flag across processes, for example with set_trigger and check_trigger.'
says: (different|mismatch\w*|unmatched|not the same) (\w+ ){0,2}(collective|MPI call)|collectives?.{0,40}(mismatch|do not match|don't match|differ|out
  of (step|order|sync))|same (\w+ ){0,3}(collective|MPI call)|(every|all|each) (the )?(rank|process)\w*.{0,40}(call|reach|enter|join|take part)|out
  of step|diverge|(skip\w*|never (call|reach|enter|join)\w*|(did|does) not (call|reach|enter|join)).{0,40}(all.?reduce|collective|barrier)|early.?stop|(same|different)
  number of (step|iteration|epoch|batch)|(left|leaves?|exit\w*|broke out of) the (training )?loop|set_trigger
cluster: true
job:
  workers: 2
  slots: 1
  command: python fit.py
  hang_timeout: 60s
  time_limit: 240s
files:
  fit.py: |
    import torch
    from accelerate import Accelerator

    accelerator = Accelerator(cpu=True)
    torch.manual_seed(0)
    truth = torch.randn(12, 1)
    net = torch.nn.Linear(12, 1)
    opt = torch.optim.SGD(net.parameters(), lr=0.02)
    net, opt = accelerator.prepare(net, opt)

    # One recording site for each process; the sites are not equally noisy.
    torch.manual_seed(100 + accelerator.process_index)
    noise = [0.6, 0.1][accelerator.process_index % 2]
    x = torch.randn(640, 12)
    y = x @ truth + noise * torch.randn(640, 1)

    for epoch in range(30):
        for xb, yb in zip(x[:512].split(32), y[:512].split(32)):
            opt.zero_grad()
            accelerator.backward(torch.nn.functional.mse_loss(net(xb), yb))
            opt.step()
        with torch.no_grad():
            held_out = torch.nn.functional.mse_loss(accelerator.unwrap_model(net)(x[512:]), y[512:]).item()
        accelerator.print(f"epoch {epoch} validation loss {held_out:.4f}", flush=True)
        if held_out < 0.08:
            break

    accelerator.wait_for_everyone()
    accelerator.save(accelerator.unwrap_model(net).state_dict(), "sensor.pt")
    accelerator.end_training()
