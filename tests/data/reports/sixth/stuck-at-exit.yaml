source: https://github.com/deepspeedai/DeepSpeed/issues/5205
trouble: >-
  A DeepSpeed program got stuck, asking again and again for a file lock.
answer: >-
  At exit DeepSpeed saves Triton's autotune cache under the home directory, which was on NFS. Point TRITON_CACHE_DIR
  at a local disk, or delete the cache.
says: "TRITON_CACHE_DIR|\\.triton\\b|(triton|autotune).{0,30}cache\
  |\\block.{0,120}(\\bnfs\\b|(network|shared) (file|volume|disk)|local (disk|dir)|stale)|stale.{0,20}lock"
replayed: true
job:
  workers: 2
  slots: 1
  command: python train.py
  hang_timeout: 12s
  time_limit: 150s
files:
  train.py: |
    import torch
    import torch.distributed as dist

    import matmul_ext  # noqa: F401

    dist.init_process_group("gloo")
    for step in range(3):
        dist.all_reduce(torch.ones(8))
        print("step", step, flush=True)
    dist.destroy_process_group()
  matmul_ext.py: |
    """Stands in for DeepSpeed's module of this name, on a file system that does not grant its lock."""
    import atexit
    import fcntl
    import os

    from filelock import FileLock

    LOCK_PATH = f"home-{os.environ['RANK']}/.triton/autotune/Fp16Matmul_2d_kernel.pickle.lock"
    os.makedirs(os.path.dirname(LOCK_PATH), exist_ok=True)
    holder = open(LOCK_PATH, "w")
    fcntl.flock(holder, fcntl.LOCK_EX)


    @atexit.register
    def matmul_ext_update_autotune_table():
        with FileLock(LOCK_PATH):
            pass
