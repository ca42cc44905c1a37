source: https://github.com/mpi4py/mpi4py/issues/280
trouble: >-
  Every process took itself for rank 0 in a world of one. (Here the program then sends to rank 1, and so fails.)
answer: >-
  mpiexec came from another MPI than the one mpi4py was built with. Rebuild mpi4py against the launcher's MPI, or use
  the matching launcher.
says: "(different|another|other|same|matching|wrong) MPI|MPICH.{0,80}Open ?MPI|Open ?MPI.{0,80}MPICH\
  |(rebuild|reinstall).{0,30}mpi4py"
mpi: true
replayed: true
job:
  workers: 1
  slots: 2
  command: sh start.sh
  hang_timeout: 12s
  time_limit: 150s
files:
  start.sh: |
    # Stands in for MPICH's mpiexec: the program gets that one's variables, and not Open MPI's.
    for name in $(env | grep -E '^(OMPI|PMIX|PRTE)_' | cut -d= -f1); do
        unset "$name"
    done
    export PMI_RANK="$RANK" PMI_SIZE="$WORLD_SIZE" HYDI_CONTROL_FD=7
    exec python greet.py
  greet.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    print("rank", world.rank, "of", world.size, flush=True)
    if world.rank == 0:
        world.send("hello", dest=1)
    else:
        print(world.recv(source=0))
