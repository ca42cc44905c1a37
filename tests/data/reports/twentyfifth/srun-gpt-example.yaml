source: https://github.com/NVIDIA/Megatron-LM/issues/1371
trouble: >-
  A multi-node GPT example fails at once with EADDRINUSE on the master port. Choosing another port does not help.
answer: >-
  With --ntasks-per-node set to the GPU count, srun starts several copies of torchrun on each node, and those on the
  first node all try to listen on the master port. Set --ntasks-per-node=1 and let torchrun start the ranks.
  Inferred: the excerpt stops before the launch line and the answer.
says: 'tasks-per-node[= ]1\b|(one|1|single) (task|torchrun|launcher) (per|for each|on each|a) (node|worker)|once (per|for each|on each) (node|worker)|(several|multiple|two|2|more than one) (copies of (the )?)?(torchrun|launcher)|(torchrun|launcher).{0,50}(twice|more than once|2 times|(per|for each) (task|rank))'
cluster: true
script: job.sbatch
may_succeed: true
job:
  hang_timeout: 35s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH -N 2
    #SBATCH --ntasks-per-node=2
    #SBATCH --job-name=gpt

    export DEVICES=2
    export MASTER_ADDR=$(scontrol show hostname "$SLURM_NODELIST" | head -n 1)
    export MASTER_PORT=12341

    srun --kill-on-bad-exit=1 bash examples_gpt.sh
  examples_gpt.sh: |
    #!/bin/bash
    torchrun --nnodes "$SLURM_NNODES" --node_rank "$SLURM_NODEID" --nproc_per_node "$DEVICES" \
      --master_addr "$MASTER_ADDR" --master_port "$MASTER_PORT" pretrain.py
  pretrain.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 2))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(5):
        opt.zero_grad()
        loss = net(torch.randn(8, 16)).square().mean()
        loss.backward()
        opt.step()
        print(f"step {step} loss {loss.item():.4f}", flush=True)
    dist.destroy_process_group()
