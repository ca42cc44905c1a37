source: https://github.com/kubeflow/mpi-operator/issues/58
trouble: The command copied the code to a new directory before starting it, and Python on a worker could not open the script.
answer: The copy was made in one pod only, so the other pods lack the script; run it from a path that every pod has.
says: 'only (on|in) (one|the first|the launcher|worker|rank 0)|(every|each|all( the)?) (worker|pod|node|host)s?|not shared|shared (volume|file.?system|storage)|volume|\bship|--code|`code`|in the image'
job:
  workers: 2
  slots: 1
  command: if [ "$RANK" = 0 ]; then cp -r bench /tmp/bench; fi; python /tmp/bench/run.py
  time_limit: 150s
files:
  bench/run.py: |
    from datetime import timedelta
    import torch.distributed as dist

    dist.init_process_group("gloo", timeout=timedelta(seconds=10))
    dist.barrier()
    print("done")
