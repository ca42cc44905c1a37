source: https://github.com/SPECFEM/specfem3d/issues/1679
trouble: An earthquake example runs on CPUs, but in GPU mode several ranks print a CUDA error with call code 2402 and call
  MPI_Abort. The full error line is in issue 1344 of the same tracker.
answer: The simulation is too large for the card's memory. Spread it over more GPUs, or use a smaller mesh.
says: (gpu|device|card|video)('s|s'?)? (memory|ram)|vram|(gpu|card|device)s?.{0,40}(ran|run|runs|is|are|was) (out of|full)|memory
  (on|of) (the|its|a|each) (gpu|card)|(more|larger|bigger) (gpus?|cards?)|(smaller|coarser) (mesh|model|problem|simulation)
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  command: python solver.py
  time_limit: 240s
files:
  solver.py: |
    import sys
    import time
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    if comm.rank == 0:
        print("preparing fields and constants on GPU devices", flush=True)
    comm.Barrier()
    time.sleep(1)
    if comm.rank in (1, 3):
        sys.stderr.write("\nCUDA error !!!!! <out of memory> !!!!! \nat CUDA call error code: # 2402\n")
        sys.stderr.flush()
        comm.Abort(1)
    comm.Barrier()
