source: https://github.com/kubeflow/mpi-operator/issues/90
trouble: The launcher kept crashing while the workers looked well, and mpirun said only that one rank had exited on signal 9.
answer: That rank went over its pod's memory limit and the kernel killed it; raise the limit, or use less.
says: '\boom|out.of.memory|memory limit|(more|less|much) memory'
mpi: true
replayed: true
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import os, time
    from mpi4py import MPI
    world = MPI.COMM_WORLD
    kept = []
    for step in range(20):
        kept.append(b"x" * (8 << 20))
        print("step", world.allreduce(step) // world.size, flush=True)
        time.sleep(0.3)
        if step == 9 and world.rank == 1:
            os.kill(os.getpid(), 9)  # in the kernel's place
