source: https://github.com/huggingface/accelerate/issues/1950
trouble: Saving the state from all processes to a shared file system sometimes raised an error about a checkpoint folder.
answer: 'The ranks race: all of them tidy the same checkpoint folders, and one finds a folder already gone. Let only the main
  process do it, and have the others wait.'
says: \brac(e|es|ing)\b|only (on |in |from |by |let )?(the )?(rank 0|rank zero|main process|one (rank|process))|(rank 0|one
  rank|one process|main process) (only|alone)|(another|other) (rank|process).{0,50}(delet|remov)|(delet|remov)\w*.{0,40}by
  (another|the other|rank \d)|already (been )?(deleted|removed)|(every|all( of)?( the)?|each|both) (rank|process|worker|GPU).{0,50}(delet|remov)\w*.{0,30}same|ignore_errors
job:
  workers: 1
  slots: 2
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import os
    import shutil
    import tempfile
    import time

    import torch
    import torch.distributed as dist

    LIMIT = 2


    def save_state(model, root, number):
        folders = sorted(os.listdir(root))
        states = [None] * dist.get_world_size()
        dist.all_gather_object(states, torch.get_rng_state())
        time.sleep(0.3 * dist.get_rank())
        for folder in folders[:max(0, len(folders) + 1 - LIMIT)]:
            shutil.rmtree(os.path.join(root, folder))
        target = os.path.join(root, f"checkpoint_{number}")
        os.makedirs(target, exist_ok=True)
        torch.save((model.state_dict(), states), os.path.join(target, f"state_{dist.get_rank()}.bin"))
        print("Saved state to", target, flush=True)


    dist.init_process_group("gloo")
    paths = [tempfile.mkdtemp(prefix="checkpoints-") if dist.get_rank() == 0 else None]
    dist.broadcast_object_list(paths)
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(4, 4))
    for number in range(5):
        for step in range(3):
            model(torch.randn(2, 4)).sum().backward()
        save_state(model, paths[0], number)
