from mpi4py.futures import MPIPoolExecutor

if __name__ == "__main__":
    with MPIPoolExecutor(max_workers=1) as pool:
        print(list(pool.map(abs, [-1, -2])))
