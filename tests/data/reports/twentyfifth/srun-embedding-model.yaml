source: https://github.com/ContextualAI/gritlm/pull/62
trouble: >-
  A two-node batch script starts accelerate launch on both nodes through srun, and training never begins.
answer: >-
  The batch shell expands $SLURM_PROCID before srun runs, so every node gets machine rank 0 and the two never meet.
  Escape it as \$SLURM_PROCID, or use single quotes, so that each task expands it. The fix is the pull request's
  title; the symptom is inferred.
says: '(SLURM_PROCID|machine.rank|node.rank).{0,160}(expand|evaluat|escap|single.quot)|(expand|evaluat|escap|single.quot).{0,120}SLURM_PROCID|\\\$SLURM_(PROCID|NODEID)|(every|each|both|all|two) (\w+ )?(node|worker|launcher|machine)s?.{0,60}(machine|node).rank.{0,8}\b0|same (machine|node).rank'
cluster: true
script: job.sbatch
needs: [accelerate]
may_succeed: true
job:
  hang_timeout: 45s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=embed
    #SBATCH --nodes=2
    #SBATCH --ntasks-per-node=1

    HEAD=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | head -n 1)
    START="accelerate launch --multi_gpu --num_machines $SLURM_NNODES --num_processes $SLURM_NNODES \
      --main_process_ip $HEAD --main_process_port 6011 --machine_rank $SLURM_PROCID \
      --mixed_precision no --dynamo_backend no"
    PROGRAM="embed.py"

    srun --kill-on-bad-exit=1 bash -c "$START $PROGRAM"
  embed.py: |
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
