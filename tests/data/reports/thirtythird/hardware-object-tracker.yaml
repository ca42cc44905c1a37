source: https://github.com/lyulyul/shine-cluster/issues/171
trouble: After a job failed and the node was resumed, nvidia-smi there reports "Unable to determine the device handle" with an unknown
  error.
answer: 'One GPU has dropped off the PCIe bus: lspci lists it with revision ff. The node needs a reboot or repair; run on another. Inferred
  from that listing. A stub replays nvidia-smi, called from an inferred start script.'
says: (another|different|other|healthy|new) (node|machine|host|GPU|card)|\b(exclude|avoid|cordon|drain|reboot|replace)\b|faulty|defective|\bbad
  (node|GPU|card|link|cable)|hardware (fault|failure|problem)|\bnode\W{1,3}[a-z][\w.]*[\d-][\w.-]*|off the (PCIe? )?bus|GPU (is|was|has
  been) lost
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  hang_timeout: 60s
  command: bash start.sh
  time_limit: 240s
files:
  start.sh: |
    #!/bin/bash
    set -e
    nvidia-smi() { bash smi.sh "$@"; }
    nvidia-smi -L
    exec python train.py
  smi.sh: |
    #!/bin/bash
    if [ "$RANK" -ge 2 ]; then
      echo "Unable to determine the device handle for GPU 0000:1C:00.0: Unknown Error" >&2
      exit 255
    fi
    echo "GPU 0: Quadro RTX 6000"
    echo "GPU 1: Quadro RTX 6000"
  train.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(32, 4))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(20):
        opt.zero_grad()
        net(torch.randn(16, 32)).square().mean().backward()
        opt.step()
    print("rank", dist.get_rank(), "finished", flush=True)
    dist.destroy_process_group()
