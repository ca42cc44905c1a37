source: https://github.com/NVIDIA/Megatron-LM/issues/1371
trouble: >-
  A Slurm job for GPT training stops at once with EADDRINUSE on the master port. Choosing another port does not
  help.
answer: >-
  The script asks for one task per GPU and each task runs torchrun, so several launchers on one node try to listen
  on the same port. Use --ntasks-per-node=1 and let torchrun start the ranks, or drop torchrun. The excerpt stops
  before the answer, so this is inferred (the job is cut down to one node).
says: 'ntasks-per-node[= ]1\b|(one|single|1) (task|torchrun|launcher) (per|for each|on each|a) (node|worker|pod)|once (per|on each|for each) (node|worker|pod)|(several|multiple|two|2|more than one) (copies of )?(torchrun|launchers)|(each|every) (task|rank|slot) (runs|starts|calls|launches) (its own )?torchrun'
cluster: true
script: job.sbatch
may_succeed: true
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=gpt-small
    #SBATCH --nodes=1
    #SBATCH --ntasks-per-node=2

    PER_NODE=2
    export MASTER_ADDR=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
    export MASTER_PORT=12341
    export OMP_NUM_THREADS=1

    srun torchrun --nnodes "$SLURM_NNODES" --nproc_per_node "$PER_NODE" --node_rank "${SLURM_PROCID:-0}" \
      --master_addr "$MASTER_ADDR" --master_port "$MASTER_PORT" pretrain.py
  pretrain.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(10):
        opt.zero_grad()
        net(torch.randn(8, 16)).square().mean().backward()
        opt.step()
    print("finished", dist.get_rank())
    dist.destroy_process_group()
