source: https://github.com/mpi4jax/mpi4jax/issues/106
trouble: A shallow-water example with CUDA-aware MPI stops at its first halo exchange. One rank calls MPI_Abort with code
  0 after a failed cudaStreamSynchronize, and a segmentation fault follows.
answer: 'The GPU ran out of memory: JAX reserves most of it and leaves none for MPI. Lower the share that JAX preallocates.
  A maintainer gave this reason for this log.'
says: (gpu|device|card|vram).{0,50}(out of memory|memory (ran|is|was) (out|full|exhausted)|ran out|is full|no (free )?memory|not
  enough|too little)|(out of|not enough|insufficient|too little|no free|exhausted|more|less|free( up)?) (\w+ )?(gpu|device)
  memory|(fit|memory) (in|on) (the |its |a |one )?(gpu|card|device)|(smaller|reduce|lower|shrink).{0,30}(batch|model|grid|problem|domain)|(more|larger|bigger)
  gpus?|prealloc|mem_fraction
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python shallow_water.py
  time_limit: 240s
files:
  shallow_water.py: |
    import os
    import signal
    import socket
    import sys
    import time

    from mpi4py import MPI

    world = MPI.COMM_WORLD
    if world.rank == 0:
        print("r0 | es6Zz9YH | MPI_Sendrecv <- 0 (tag -1, 92 items) / -> 0 (tag 0, 92 items)", flush=True)
    world.Barrier()
    if world.rank == 1:
        sys.stderr.write("cudaStreamSynchronize failed with the following error:\n\tError 2 cudaErrorMemoryAllocation: out of memory")
        sys.stderr.flush()
        time.sleep(0.2)
        world.Abort(0)
    time.sleep(0.2)
    pid = os.getpid()
    sys.stderr.write(
        f"[{socket.gethostname()}:{pid}:0:{pid}] Caught signal 11 "
        "(Segmentation fault: invalid permissions for mapped object at address 0x1527cda20a00)\n"
        + "BFD: Dwarf Error: Can't find .debug_ranges section.\n" * 6
    )
    sys.stderr.flush()
    os.kill(pid, signal.SIGSEGV)
