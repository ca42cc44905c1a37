source: https://github.com/open-mpi/ompi/issues/3133
trouble: >-
  mpirun refused to start a program (told in a later comment of the thread).
answer: >-
  The -np option asked for more processes than the host file has slots. Ask for fewer, or give the hosts more slots.
says: "oversubscri|(more|raise|increase|enough|fewer).{0,30}slots|fewer (ranks|processes)|-np\\b.{0,80}slots"
job:
  workers: 1
  slots: 2
  command: sh run.sh
  on_launcher: true
  hang_timeout: 12s
  time_limit: 150s
files:
  run.sh: |
    mpirun -np 3 python integrate.py
  integrate.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    part = sum(1 / n ** 2 for n in range(world.rank + 1, 10_000, world.size))
    print(world.allreduce(part))
