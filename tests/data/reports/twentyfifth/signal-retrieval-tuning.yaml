source: https://github.com/FlagOpen/FlagEmbedding/issues/695
trouble: >-
  Fine-tuning started with nohup torchrun dies at a random step with "SignalException: Process got signal: 1". Here
  session.py stands for the login session.
answer: >-
  Signal 1 is SIGHUP, sent when the terminal closes, and torchrun installs its own handler for it, so nohup does not
  protect the job. Start it with setsid or in tmux. Inferred from like reports: the excerpt stops before the answer.
says: '(terminal|session|ssh|shell).{0,50}(clos|ended|disconnect|hung up|went away|dropped)|(clos|disconnect)\w* .{0,30}(terminal|session)|tmux|setsid|disown|nohup.{0,40}(not|n''t)'
cluster: true
job:
  workers: 1
  slots: 1
  command: python session.py nohup torchrun --nproc_per_node 1 -m finetune
  per_node: true
  time_limit: 240s
files:
  session.py: |
    import fcntl
    import os
    import subprocess
    import sys
    import termios
    import time

    near, far = os.openpty()
    child = subprocess.Popen(sys.argv[1:], stdin=far, pass_fds=[far], start_new_session=True,
                             preexec_fn=lambda: fcntl.ioctl(far, termios.TIOCSCTTY, 0))
    os.close(far)
    while child.poll() is None and not os.path.exists("step-10.pt"):
        time.sleep(0.2)
    os.close(near)
    sys.exit(child.wait())
  finetune.py: |
    import time

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 2))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(100):
        opt.zero_grad()
        loss = net(torch.randn(8, 16)).square().mean()
        loss.backward()
        opt.step()
        print(f"step {step} loss {loss.item():.4f}", flush=True)
        if step % 10 == 0:
            torch.save(net.state_dict(), f"step-{step}.pt")
        time.sleep(0.2)
    dist.destroy_process_group()
