source: https://github.com/open-mpi/ompi/issues/4770
trouble: A program that kept making shared memory windows crashed inside MPI_Win_allocate_shared after many of them.
answer: Each window holds a communicator and other resources, and these ran out; free windows that are no longer needed.
says: 'too many.{0,30}(window|communicator|mapping)|win(_|\.)free|comm(_|\.)free|free.{0,40}(window|communicator)|(window|communicator)s?.{0,50}(freed|leak|ran out|exhaust|used up)|(out of|leak\w*).{0,20}(window|communicator)|max_map_count'
mpi: true
job: {workers: 1, slots: 1, command: python solve.py, env: {OMPI_MCA_osc: sm}, time_limit: 150s}
files:
  solve.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    for step in range(200_000):
        window = MPI.Win.Allocate_shared(64, 8, comm=world)
        if step % 10_000 == 0:
            print("step", step, flush=True)
