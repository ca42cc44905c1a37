source: https://github.com/mlfoundations/open_flamingo/issues/176
trouble: A torchrun command that works on one node hangs before any training output on two.
answer: No master address is given, so each node uses torchrun's default of 127.0.0.1 and the second never reaches the first. Pass the
  first node as --master_addr. A reporter fixed it by adding MASTER_ADDR; the script and its loopback fallback are inferred.
says: loopback|(127\.0\.0\.1|localhost).{0,200}(itself|own|each (node|worker|pod)|first (node|worker)|other (node|worker|pod))|(set|pass|give|add|use|remove|drop|point).{0,80}(master.addr|rdzv.endpoint)
cluster: true
may_succeed: true
job:
  workers: 2
  slots: 2
  per_node: true
  command: bash pretrain.sh
  hang_timeout: 60s
  time_limit: 240s
files:
  pretrain.sh: |
    #!/bin/bash
    torchrun --nnodes="$PET_NNODES" --node_rank="$PET_NODE_RANK" --nproc_per_node=2 \
      --master_addr="${HEAD_NODE:-127.0.0.1}" --master_port=29511 \
      train.py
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
