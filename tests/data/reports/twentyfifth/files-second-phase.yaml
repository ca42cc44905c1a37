source: https://github.com/stanford-crfm/mistral/issues/48
trouble: >-
  A run on two nodes saves its checkpoint without complaint but cannot resume from it: optimizer state files are
  missing on both nodes.
answer: >-
  Each rank writes its part of the optimizer state to its own disk, and resuming reads the parts of all ranks. Copy
  every node's files to all nodes before resuming, or save to a shared file system. Plain torch stands for DeepSpeed
  here.
says: 'shared (file ?system|storage|volume|disk|folder|director|mount|path)|(not|n''t|never) shared?\b|share no|\bNFS\b|ReadWriteMany|(own|local|separate) (disk|file ?system)|only (exists )?on (worker|node|pod|rank|the first)|cop(y|ied).{0,60}(all|every|each) (the )?(node|worker|pod)'
cluster: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 240s
files:
  train.py: |
    import os

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    rank, world = dist.get_rank(), dist.get_world_size()
    FOLDER = "runs/gpt2/checkpoint-20/global_step20"


    def part(r):
        return f"{FOLDER}/zero_pp_rank_{r}_mp_rank_00_optim_states.pt"


    def phase(momentum, steps):
        for _ in range(steps):
            grad = torch.randn(world, 128)
            dist.all_reduce(grad)
            momentum = 0.9 * momentum + grad[rank]
        return momentum


    state = phase(torch.zeros(128), 20)
    os.makedirs(FOLDER, exist_ok=True)
    torch.save(state, part(rank))
    dist.barrier()
    print("resuming from", FOLDER, flush=True)
    whole = torch.cat([torch.load(part(r)) for r in range(world)])
    phase(whole.chunk(world)[rank], 20)
    dist.destroy_process_group()
