source: https://github.com/horovod/horovod/issues/202
trouble: 'Training from scratch works on two servers. A second run that should continue from the checkpoint stalls: the ranks of the first server
  wait in the gradient allreduce and those of the second wait in the initial broadcast.'
answer: Only rank 0 saves the checkpoint, on its own disk. On restart the first server finds it and skips the initial broadcast, while the second
  finds nothing and enters the broadcast. Keep checkpoints on shared storage, or let rank 0 alone restore and always broadcast. The reason is
  inferred from the ranks listed in the stall report. mpi4py stands in for Horovod.
says: not shared|n't shared|unshared|(nodes|pods|workers) (can )?(share|mount)|(no|not|n't|without) (\w+ ){0,3}shar(e|ed)\b(?! (object|librar))|shared (file ?system|storage|volume|folder|director|path|disk|mount)|(node|pod)-local|local
  to (each|one|a|that|its|the)|its own (disk|file ?system|folder|files|/dev/shm)|\bNFS\b|\bPVC\b|ReadWriteMany|(exists?|is|are|written|created|saved|present)
  only (on|in)|only (exists?|present|written|saved) (on|in)|(copy|write|build|create|install|put)\b.{0,50}\b(every|each|all( the)?) (node|pod|worker|host)|checkpoint.{0,80}(only|missing|lacks|absent|not
  (on|found))|(only|lacks|missing).{0,60}checkpoint|(always|every rank|all ranks).{0,40}(broadcast|bcast)
cluster: true
job:
  workers: 2
  slots: 1
  on_launcher: true
  command: bash run.sh
  hang_timeout: 60s
  time_limit: 240s
files:
  run.sh: |
    #!/bin/bash
    set -e
    for last_step in 50 100; do
        echo "training up to step $last_step"
        mpirun -np 2 --hostfile /etc/mpi/hostfile python acoustic.py "$last_step"
    done
  acoustic.py: |
    import os
    import sys

    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    rng = np.random.default_rng(comm.rank)
    STATE = "runs/acoustic/latest.npz"

    weights, step = rng.normal(size=(40, 29)), 0
    if os.path.exists(STATE):
        saved = np.load(STATE)
        weights, step = saved["weights"], int(saved["step"])
    else:
        comm.Bcast(weights, root=0)

    while step < int(sys.argv[1]):
        frames = rng.normal(size=(64, 40))
        error = frames @ weights - frames[:, :29]
        grad = frames.T @ error / 64
        comm.Allreduce(MPI.IN_PLACE, grad)
        weights -= 0.05 * grad / comm.size
        step += 1
        if comm.rank == 0 and step % 10 == 0:
            print(f"step {step} loss {np.mean(error ** 2):.4f}", flush=True)

    if comm.rank == 0:
        os.makedirs(os.path.dirname(STATE), exist_ok=True)
        np.savez(STATE, weights=weights, step=step)
