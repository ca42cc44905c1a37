source: https://github.com/mpi4py/mpi4py/issues/141
trouble: >-
  After an upgrade, a script that srun started aborted in MPI_Init_thread.
answer: >-
  The Open MPI that came with the upgrade has no support for Slurm's PMI. Start the ranks with its own mpirun, as
  a launcher should.
says: \bPMI|mpirun|mpiexec
succeeds: true
mpi: true
job:
  workers: 2
  slots: 1
  command: python count.py
  time_limit: 150s
files:
  count.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    assert world.allreduce(1) == world.size > 1
