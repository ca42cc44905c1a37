source: https://github.com/huggingface/accelerate/issues/1622
trouble: On one machine, a small multi-GPU script hung, and further tries failed to listen on port 29500, whose address
  was already in use.
answer: A process left from an earlier try still held the rendezvous port. End it or take another port. A launcher should
  start each job on clean workers with a free port.
says: (another|other|earlier|previous|old|stale|left.?over)\W+(\w+\W+){0,3}(process|run|job).{0,60}port|port.{0,60}(held|taken|used)
  by|(free|another|different) port
succeeds: true
job:
  workers: 1
  slots: 2
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Conv1d(3, 4, 3))
    model(torch.randn(2, 3, 9)).mean().backward()
    print("prepared on rank", dist.get_rank(), flush=True)
    dist.barrier()
    dist.destroy_process_group()
