source: https://github.com/mpi4py/mpi4py/issues/411
trouble: A script asked MPIPoolExecutor for more workers than the slots that Open MPI knew of, and they could not be started.
answer: Spawned workers need free slots in mpiexec's own allocation; give it the hosts, or start all ranks up front with python -m mpi4py.futures.
says: '(not enough|no free|no spare|too few|more|free|spare) slots|slots.{0,40}(taken|used|full|filled)|oversubscri|-m mpi4py\.futures|MPICommExecutor'
mpi: true
job: {workers: 1, slots: 1, command: python sweep.py, hang_timeout: 30s, time_limit: 150s}
files:
  sweep.py: |
    import math
    from mpi4py.futures import MPIPoolExecutor
    if __name__ == "__main__":
        print("starting the sweep", flush=True)
        with MPIPoolExecutor(max_workers=3) as pool:
            print(sum(pool.map(math.sqrt, range(12))))
