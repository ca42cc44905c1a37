source: https://github.com/volcano-sh/volcano/issues/4238
trouble: After a helper service was added to a training job, the training ranks got a WORLD_SIZE above their number and the job no longer
  ran.
answer: WORLD_SIZE sums the replicas of every task, including the service, which never joins the process group. Four ranks wait for
  a fifth. Count only master and workers. The thread gives the miscount; the wait at the rendezvous is inferred, and a wrapper stands
  in for the scheduler plugin.
says: world.?size.{0,200}(only|but|larger|greater|more than|too (large|big|high)|exceed|match|overrid|overwrit|instead)|(expect|wait)\w*.{0,60}\b(5|five)\b.{0,150}\b(4|four)\b|\b(4|four)
  (ranks|processes).{0,150}world.?size|(set|correct|fix|remove|unset).{0,40}WORLD_SIZE
cluster: true
job:
  workers: 2
  slots: 2
  command: bash entry.sh
  hang_timeout: 60s
  time_limit: 240s
files:
  tasks.txt: |
    master 1
    worker 3
    reward-service 1
  entry.sh: |
    #!/bin/bash
    set -e
    total=0
    while read -r _ replicas; do
      total=$((total + replicas))
    done < tasks.txt
    export WORLD_SIZE=$total
    exec python train.py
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
