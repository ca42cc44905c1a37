source: https://github.com/interTwin-eu/itwinai/issues/360
trouble: >-
  A job template lets the user choose the number of tasks per node. Set to the number of GPUs, with torchrun as the
  launcher, the job fails at start with "address already in use".
answer: >-
  srun starts one torchrun for each task, so two copies of torchrun on the node compete for one port, and each would
  start its own workers. Set --ntasks-per-node=1 when srun runs torchrun. The thread gives the rule; the symptom is
  inferred.
says: 'ntasks(-per-node)?[= ]+(to )?1\b|(one|single|1) (task|torchrun) (per|for each|on each|a) (node|worker|pod)|torchrun.{0,60}(twice|more than once|once (per|for each) (task|rank)|once (per|on each) (node|worker))|(two|2|several|multiple) (copies of )?torchrun'
script: job.sbatch
cluster: true
job:
  hang_timeout: 35s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=ddp-demo
    #SBATCH --nodes=1
    #SBATCH --ntasks-per-node=2
    #SBATCH --time=00:10:00

    DEVICES=2
    HEAD=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)

    srun torchrun --nnodes="$SLURM_NNODES" --nproc_per_node=$DEVICES \
        --master_addr="$HEAD" --master_port=29532 train.py
  train.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(16, 4))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    for step in range(5):
        optimizer.zero_grad()
        model(torch.randn(8, 16)).square().mean().backward()
        optimizer.step()
    print("finished", flush=True)
    dist.destroy_process_group()
