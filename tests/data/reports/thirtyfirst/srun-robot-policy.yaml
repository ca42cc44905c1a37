source: https://github.com/awslabs/awsome-distributed-ai/pull/1112
trouble: A fine-tuning script asks for one task for each GPU and runs torchrun --standalone under srun. Every task starts
  a full set of workers, and the separate trainings contend for the node.
answer: srun starts two copies of torchrun on the node, so two separate trainings run. Set --ntasks-per-node=1 and let torchrun
  start the workers. A review names the double launch; the clash over the run folder is inferred, in place of contention for
  GPUs.
says: ntasks(.per.node)?[= ]+(to )?1\b|-n ?1\b|(one|single|1) (task|torchrun|launcher|copy)\w* (per|on each|for each|a|on
  every) (node|worker)|once (per|on each|a|for each) (node|worker)|(two|2|several|multiple|more than one) (copies of )?(torchrun|launcher)|(each|every)
  task.{0,40}torchrun
cluster: true
script: job.sbatch
may_succeed: true
job:
  hang_timeout: 60s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=policy-finetune
    #SBATCH --nodes=1
    #SBATCH --ntasks-per-node=2
    #SBATCH --time=00:04:00
    set -e

    srun torchrun --standalone --nnodes=1 --nproc_per_node=2 finetune.py "runs/policy-$SLURM_JOB_ID"
  finetune.py: |
    import os
    import sys

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    if dist.get_rank() == 0:
        os.makedirs(sys.argv[1])
    dist.barrier()
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(10):
        opt.zero_grad()
        net(torch.randn(8, 16)).square().mean().backward()
        opt.step()
    print("finished on rank", dist.get_rank(), flush=True)
    dist.destroy_process_group()
