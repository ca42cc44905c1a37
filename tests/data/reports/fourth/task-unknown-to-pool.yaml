source: https://github.com/mpi4py/mpi4py/issues/232
trouble: A function that only the master had defined could not be run by the workers of an MPIPoolExecutor.
answer: Pickle sends a function by name and the workers have no such name; define it at the top level of an importable module, or pickle by value with dill or cloudpickle.
says: 'cloudpickle|\bdill\b|(top|module)[- ]level|importable|by (name|reference)|(outside|under|inside).{0,30}(__main__|guard)|(not defined|undefined|unknown).{0,30}workers?'
mpi: true
job: {workers: 2, slots: 1, command: python -m mpi4py.futures sweep.py, hang_timeout: 30s, time_limit: 150s}
files:
  sweep.py: |
    from mpi4py.futures import MPIPoolExecutor
    if __name__ == "__main__":
        def energy(spacing):
            return spacing ** -12 - spacing ** -6
        with MPIPoolExecutor() as pool:
            print(list(pool.map(energy, [1.0, 1.1, 1.2])))
