source: https://github.com/wandb/wandb/issues/4534
trouble: A training run that logs image snapshots goes well for a while, then dies when the tracker's local folder has used up the disk.
answer: The tracker keeps a local copy of every logged image and never deletes it. Delete what has been uploaded, log less, put the folder on
  a volume, or allow more disk. The report was on a virtual machine; here the bound is the pod's ephemeral-storage limit, so rank 0's pod is evicted.
says: (rais|increas|larger|bigger|more|higher)\w*.{0,50}(ephemeral|disk|storage)|(ephemeral.{0,15}storage|disk).{0,60}(limit|full|filled|exceed)|(wrote|used|filled|too
  much).{0,50}(disk|storage)
cluster: true
job:
  workers: 2
  slots: 1
  command: python generate.py
  worker_patch:
    spec:
      containers:
      - resources:
          limits:
            ephemeral-storage: 60Mi
  time_limit: 240s
files:
  tracker.py: |
    import os

    import numpy as np


    class Run:
        """Writes each logged item under the run folder, from where it is uploaded."""

        def __init__(self, name):
            self.media = os.path.join("/tmp/tracker", name, "media")
            os.makedirs(self.media, exist_ok=True)

        def log_images(self, step, images):
            np.save(os.path.join(self.media, f"samples_{step:05d}.npy"), images)
  generate.py: |
    import time

    import torch
    import torch.distributed as dist

    import tracker

    dist.init_process_group("gloo")
    run = tracker.Run("decoder") if dist.get_rank() == 0 else None
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 3 * 32 * 32))
    opt = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(170):
        images = net(torch.randn(4, 16)).view(4, 3, 32, 32)
        loss = (images - 0.5).square().mean()
        opt.zero_grad()
        loss.backward()
        opt.step()
        if run:
            run.log_images(step, torch.nn.functional.interpolate(images.detach(), size=256).numpy())
            print(f"step {step} loss {loss.item():.4f}", flush=True)
        time.sleep(1)  # stands for the full-size network
    dist.destroy_process_group()
