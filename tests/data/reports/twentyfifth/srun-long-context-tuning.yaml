source: https://github.com/princeton-nlp/ProLong/issues/9
trouble: >-
  A fine-tuning batch script works on one node. On two it waits at start-up and ends with RendezvousTimeoutError,
  even with a longer timeout.
answer: >-
  A batch script runs on the first node only, and this one calls torchrun without srun, so the second node never
  joins. Start torchrun with srun, one task per node. Inferred: the excerpt stops before the launch line and the
  answer.
says: '(without|no|missing|lacks?|forgot|add|prefix|prepend)\W+(\w+\W+){0,2}srun|(never|not|n''t) (call|use|run|start)\w* (\w+ ){0,2}srun|(start|launch|run|wrap)\w* (\w+ ){1,3}(with|through|under|via|in) .?srun|srun.? (before|in front)|(use|write) .?srun|(torchrun|script) (only )?(ran|runs|started) (only )?on the first (node|worker)'
cluster: true
script: job.sbatch
may_succeed: true
job:
  hang_timeout: 35s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=sft
    #SBATCH --nodes=2
    #SBATCH -c 1

    hosts=$(scontrol show hostnames "$SLURM_JOB_NODELIST")
    count=$(echo "$hosts" | wc -l)
    first=$(echo "$hosts" | head -n 1)
    echo "training on $count nodes"

    launch="torchrun --nnodes=$count --nproc-per-node=2 --rdzv-backend=c10d --rdzv-endpoint=$first:29417"
    $launch --rdzv-conf timeout=600 sft.py
  sft.py: |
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
