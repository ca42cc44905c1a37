source: https://github.com/verl-project/verl/pull/7286
trouble: >-
  A run that shares each GPU with a rollout engine trains well, but resuming it from a checkpoint dies with an
  out-of-memory error before the first step.
answer: >-
  torch.load is called without map_location, so the saved shards are restored straight onto the GPU they came from,
  which the rollout engine has nearly filled. Load them with map_location="cpu".
says: 'map_location|(load|restor|stag)\w*.{0,50}(on|onto|to|into|through) (the )?(cpu|host)|(checkpoint|torch\.load).{0,60}(straight|directly|onto).{0,25}(GPU|device)'
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python main_ppo.py --resume ckpt/step_200
  time_limit: 240s
files:
  main_ppo.py: |
    import os
    import sys
    import time
    from pathlib import Path

    rank = int(os.environ.get("RANK", "0"))
    opening, rest = Path(__file__).with_name("session.txt").read_text().split("=====\n")
    print(opening, end="", flush=True)
    time.sleep(2)
    print(rest.replace("@R", str(rank)), end="", file=sys.stderr, flush=True)
    sys.exit(1)
  session.txt: |
    rollout engine ready
    resuming from ckpt/step_200
    =====
    Traceback (most recent call last):
      File "/app/main_ppo.py", line 88, in <module>
        manager.load_checkpoint(opts.resume)
      File "/app/checkpoints.py", line 131, in load_checkpoint
        shard = torch.load(shard_path, weights_only=False)
      File "/opt/conda/lib/python3.10/site-packages/torch/serialization.py", line 1525, in load
        return _load(
      File "/opt/conda/lib/python3.10/site-packages/torch/serialization.py", line 2044, in load_tensor
        wrap_storage=restore_location(storage, location),
      File "/opt/conda/lib/python3.10/site-packages/torch/serialization.py", line 698, in default_restore_location
        result = fn(storage, location)
      File "/opt/conda/lib/python3.10/site-packages/torch/serialization.py", line 637, in _deserialize
        return obj.to(device=device)
      File "/opt/conda/lib/python3.10/site-packages/torch/_utils.py", line 101, in _to
        untyped_storage = torch.UntypedStorage(self.size(), device=device)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.64 GiB. GPU 0 has a total capacity of 79.33 GiB of which 1.11 GiB is free.
