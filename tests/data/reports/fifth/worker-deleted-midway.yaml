source: https://github.com/kubeflow/trainer/issues/2300
trouble: After one worker's pod was deleted in the middle of training, the job never went on.
answer: That worker was stopped from outside, and a process group cannot take in a replacement; restart all the ranks together, from a checkpoint.
says: '(from )?outside|external|delet|evict|preempt|(someone|something) (else )?(sent|stopped|killed|ended)|restart.{0,30}(all|every|whole)|(all|every|whole).{0,30}restart|max_restarts|retries'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import os, subprocess, time
    import torch, torch.distributed as dist
    dist.init_process_group("gloo")
    if dist.get_rank() == 1:
        subprocess.Popen(f"sleep 3; kill -TERM {os.getpid()}", shell=True)  # in the kubelet's place
    net = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(8, 1))
    for step in range(100):
        net(torch.randn(4, 8)).mean().backward()
        print("step", step, flush=True)
        time.sleep(0.5)
