source: https://github.com/zai-org/ChatGLM-6B/issues/1166
trouble: >-
  Fine-tuning saves the model states and then fails inside torch.save on the optimizer states, with an enforce
  failure in inline_container.cc.
answer: >-
  The disk that holds the output folder is full, so the write fails. Free some space, keep fewer checkpoints or save
  to a larger volume. The excerpt stops before the answer, so this is inferred; a link to /dev/full stands for the
  full disk.
says: '(disk|volume|storage|file ?system|device).{0,50}\b(full|filled|out of space)|full (disk|volume)|no space|(disk|free|out of|enough) space|quota|ENOSPC'
cluster: true
job:
  workers: 2
  slots: 1
  command: bash finetune.sh
  per_node: true
  setup: mkdir -p /tmp/output/checkpoint-20 && ln -sf /dev/full /tmp/output/checkpoint-20/rank_0_optim_states.pt
  time_limit: 240s
files:
  finetune.sh: |
    #!/bin/bash
    torchrun --nnodes "$NNODES" --node_rank "$NODE_RANK" --nproc_per_node "$NPROC_PER_NODE" \
      --master_addr "$MASTER_ADDR" --master_port "$MASTER_PORT" main.py /tmp/output
  main.py: |
    import os
    import sys

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    rank = dist.get_rank()
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(512, 512))
    opt = torch.optim.AdamW(net.parameters())
    for step in range(1, 31):
        opt.zero_grad()
        net(torch.randn(8, 512)).square().mean().backward()
        opt.step()
        if step % 10 == 0:
            folder = f"{sys.argv[1]}/checkpoint-{step}"
            os.makedirs(folder, exist_ok=True)
            for kind, owner in (("model", net), ("optim", opt)):
                path = f"{folder}/rank_{rank}_{kind}_states.pt"
                print("Saving", path, flush=True)
                torch.save(owner.state_dict(), path)
    dist.destroy_process_group()
