source: https://github.com/NVIDIA/nvcf/issues/1576
trouble: A pod with a local cache that should trim itself is evicted once the cache has grown.
answer: The cache trims only when free disk space is low, but statfs reports the node's whole disk, not the pod's allowance. It grows past the pod's storage limit and the kubelet evicts the pod. Cap the cache by its own size, raise the ephemeral-storage limit, or use a volume. The original is an nginx cache on an emptyDir with a sizeLimit; this case uses a training shard cache and a container limit.
says: '(raise|increase|larger|higher|more)[^.]{0,60}(ephemeral|disk|storage)|(wrote|writes?|written|used|filled)[^.]{0,80}(disk|storage)|(ephemeral|disk|storage)[^.]{0,60}(limit|allowance)|(mount|use|on|to) a (\w+ )?(volume|PVC)'
cluster: true
job:
  workers: 2
  slots: 1
  command: python stream_train.py
  time_limit: 240s
  worker_patch: {spec: {containers: [{resources: {limits: {ephemeral-storage: 60Mi}}}]}}
files:
  stream_train.py: |
    import shutil
    import time
    from pathlib import Path

    import numpy as np
    from mpi4py import MPI

    CACHE = Path("/tmp/shard-cache")
    CACHE_BYTES = 50 << 20
    KEEP_FREE = CACHE_BYTES * 15 // 100
    comm = MPI.COMM_WORLD


    def trim():
        oldest_first = sorted(CACHE.iterdir(), key=lambda path: path.stat().st_mtime)
        while oldest_first and shutil.disk_usage(CACHE).free < KEEP_FREE:
            oldest_first.pop(0).unlink()


    def shard(number):
        path = CACHE / f"shard-{number:04d}.npy"
        if not path.exists():
            trim()
            np.save(path, np.random.default_rng(number).standard_normal((4096, 128), dtype=np.float32))
        return np.load(path)


    CACHE.mkdir(exist_ok=True)
    weights = np.ones(128, np.float32)
    for epoch in range(10):
        for step in range(70):
            rows = shard(step * comm.size + comm.rank)[:256]
            weights -= 0.01 * comm.allreduce(rows.T @ (rows @ weights) / len(rows))
            time.sleep(0.25)
        if comm.rank == 0:
            print(f"epoch {epoch} norm {np.linalg.norm(weights):.4f}", flush=True)
