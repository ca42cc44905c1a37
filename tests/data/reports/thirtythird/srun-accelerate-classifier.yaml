source: https://github.com/huggingface/accelerate/pull/2096
trouble: After adding --machine_rank $SLURM_PROCID to the example multi-node batch script, a user cannot get the nodes to meet on any
  port.
answer: 'The batch shell expands $SLURM_PROCID to 0 before srun starts, so both nodes launch as machine rank 0. Expand it in each task:
  escape it and run the command through `srun bash -c`. Inferred. The commenter saw a port-in-use error; with one task on each node
  the duplicate rank waits instead.'
says: (expand|evaluat|substitut).{0,200}(before|once|batch|early|each task)|(both|every|all|each|two).{0,80}(machine|node).rank\W{0,6}(of
  |is )?0|(same|duplicate).{0,30}(machine|node).rank|(machine|node).rank\W{1,6}0.{0,60}(both|every|all|each)|bash -c|single quot|escape
cluster: true
script: job.sbatch
job:
  hang_timeout: 60s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=classifier
    #SBATCH --nodes=2
    #SBATCH --ntasks-per-node=1
    head=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
    START="accelerate launch --multi_gpu --num_machines $SLURM_NNODES --num_processes 2"
    START="$START --machine_rank $SLURM_PROCID --main_process_ip $head --main_process_port 24871"
    srun $START train.py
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
