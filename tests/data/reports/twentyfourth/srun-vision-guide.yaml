source: https://github.com/Lumi-supercomputer/LUMI-AI-Guide/issues/82
trouble: >-
  A guide's batch script exports RANK and LOCAL_RANK inside srun bash -c. Run as written, the tasks never form a
  process group: one fails with "address already in use" and the rest wait.
answer: >-
  $SLURM_PROCID and $SLURM_LOCALID are in double quotes, so the batch shell expands them once, before srun, and
  every task gets RANK=0. Escape the dollar signs or use single quotes, so that each task expands its own. The
  thread gives the fix; the symptom is inferred.
says: 'SLURM_(PROCID|LOCALID).{0,160}(expand|escap|quot|backslash|before srun)|(expand|escap|quot|backslash).{0,120}SLURM_(PROCID|LOCALID)|\\\$SLURM_PROCID|(every|all|each|both|several).{0,40}(task|rank|process).{0,50}(RANK=0|same rank|(is|are|as|be|has|have) rank 0)'
script: job.sbatch
cluster: true
job:
  hang_timeout: 35s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=vit
    #SBATCH --nodes=2
    #SBATCH --ntasks-per-node=2
    #SBATCH --time=00:10:00

    export MASTER_ADDR=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
    export MASTER_PORT=29531
    export WORLD_SIZE=$SLURM_NTASKS

    srun bash -c "export RANK=$SLURM_PROCID LOCAL_RANK=$SLURM_LOCALID; python train.py"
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
