source: https://github.com/Lightning-AI/pytorch-lightning/issues/1943
trouble: On a Slurm cluster whose host names contain a dash, every task fails to find the master host in init_process_group.
answer: The code that derives MASTER_ADDR from the node list cuts at the first dash, as if it began a numeric range, so the name loses
  its end and does not resolve. Take the first line of `scontrol show hostnames`, or keep the MASTER_ADDR already set. The thread's
  bug was in Lightning; here it is in the user's helper.
says: (MASTER_ADDR|master (address|host)|rendezvous (address|host|endpoint)).{0,250}(resolv|not (a|the|one)\b|no such|unknown|wrong|truncat|does
  not exist|overwrit|overrid|instead of)|(resolv|wrong|truncat|overwrit|overrid|correct|check).{0,150}(MASTER_ADDR|master (address|host))|scontrol
  show hostname
cluster: true
may_succeed: true
script: job.sbatch
job:
  hang_timeout: 90s
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=dep-parser
    #SBATCH --nodes=2
    #SBATCH --ntasks-per-node=2
    srun python train.py
  cluster.py: |
    import os
    import re


    def first_node(nodelist):
        """gpu[12-15,20] -> gpu12"""
        return re.split(r"[-,]", nodelist)[0].replace("[", "").replace("]", "")


    def export_torch_env():
        env = os.environ
        env["MASTER_ADDR"] = first_node(env.get("SLURM_NODELIST") or env["SLURM_JOB_NODELIST"])
        env["MASTER_PORT"] = "17310"
        env["RANK"] = env["SLURM_PROCID"]
        env["WORLD_SIZE"] = env["SLURM_NTASKS"]
  train.py: |
    from datetime import timedelta

    import torch
    import torch.distributed as dist

    import cluster

    cluster.export_torch_env()
    dist.init_process_group("gloo", timeout=timedelta(seconds=30))
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(32, 4))
    opt = torch.optim.SGD(net.parameters(), lr=0.05)
    for step in range(20):
        opt.zero_grad()
        net(torch.randn(16, 32)).square().mean().backward()
        opt.step()
    print("rank", dist.get_rank(), "finished", flush=True)
    dist.destroy_process_group()
