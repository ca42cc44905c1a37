source: https://github.com/innnky/so-vits-svc/issues/46
trouble: >-
  Training runs for many steps, then torch.save fails with PytorchStreamWriter failed writing file and unexpected
  pos.
answer: >-
  The volume that holds the checkpoints is full, since every old one is kept. Delete old checkpoints or save to a
  larger volume. The excerpt stops before the answer, so this is inferred; a small /dev/shm stands in for the disk.
says: '(disk|volume|file ?system|storage|shm|drive).{0,50}(\bfull\b|filled|too small)|full (disk|volume)|(out of|no|enough|free( up)?) (disk )?(space|room)|(delete|remove|keep) .{0,20}(old|fewer)\w* checkpoints'
cluster: true
job:
  workers: 1
  slots: 1
  command: "python train.py -m 32k"
  per_node: true
  shm: "64Mi"
  setup: "mkdir -p /dev/shm/logs && ln -sfn /dev/shm/logs logs"
  time_limit: "240s"
files:
  train.py: |
    import argparse
    import os

    import torch
    import torch.multiprocessing as mp


    def run(index, folder):
        net = torch.nn.Linear(1536, 1536)
        opt = torch.optim.SGD(net.parameters(), lr=0.01)
        for step in range(1, 61):
            opt.zero_grad()
            net(torch.randn(2, 1536)).abs().mean().backward()
            opt.step()
            if step % 5 == 0:
                path = os.path.join(folder, f"G_{step}.pth")
                print("saving", path, flush=True)
                torch.save(net.state_dict(), path)


    if __name__ == "__main__":
        p = argparse.ArgumentParser()
        p.add_argument("-m")
        folder = os.path.join("logs", p.parse_args().m)
        os.makedirs(folder, exist_ok=True)
        mp.spawn(run, args=(folder,), nprocs=1)
