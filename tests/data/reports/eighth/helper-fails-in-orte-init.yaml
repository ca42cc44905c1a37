source: https://github.com/mpi4py/mpi4py/issues/705
trouble: >-
  A program that used mpi4py together with multiprocessing failed with 'orte_ess_init failed' and 'No permission (-17)'.
answer: >-
  A child started by the spawn method imports the main module again, and with it mpi4py, so it calls MPI_Init with its
  parent's rank variables. Keep the children from initialising MPI: import it under the main guard, or set mpi4py.rc.initialize
  = False and call Init in the parent only.
says: rc\.initialize|RC_INITIALIZE|(child|subprocess|multiprocessing|spawn)\w*.{0,120}(import\w*.{0,30}(mpi|again)|re-?import|initiali[sz]\w*.{0,10}MPI|MPI_Init\w*.{0,30}(again|second|too))|import\w*.{0,60}(__main__|main
  guard|inside (a|the|main))|MPIPoolExecutor
mpi: true
job:
  workers: 2
  slots: 1
  command: python prepare.py
  hang_timeout: 12s
  time_limit: 150s
files:
  prepare.py: |
    import multiprocessing

    from mpi4py import MPI


    def convert(shard):
        print("converted shard", shard, flush=True)


    if __name__ == "__main__":
        world = MPI.COMM_WORLD
        helper = multiprocessing.get_context("spawn").Process(target=convert, args=(world.rank,))
        helper.start()
        helper.join()
        if helper.exitcode:
            raise RuntimeError(f"shard {world.rank} was not converted")
        world.Barrier()
