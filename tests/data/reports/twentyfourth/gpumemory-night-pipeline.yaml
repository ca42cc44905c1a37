source: https://github.com/desihub/desispec/issues/1897
trouble: >-
  An MPI pipeline that uses CuPy finished its first steps, then failed with CUDA_ERROR_OUT_OF_MEMORY in the
  standard-star step.
answer: >-
  Several ranks share a GPU, and each one's CuPy memory pool still holds about 6 GB from the step before, so the GPU
  memory is full when the next step starts. Free the pools between steps (free_all_blocks), or put fewer ranks on
  each GPU. The excerpt shows the pool sizes; the fix and the traceback are inferred.
says: '(GPU|device|CUDA|card)(''s)? memory.{0,50}(full|exhaust|ran out|used up|left|occupied|held|short)|(out of|not enough|too little|insufficient|no free|no room in) (free )?(the )?(GPU|device|video)(''s)? memory|(GPU|device)s?( \d)? (ran|is|are|was|has run) (out of memory|full)|free_all_blocks|memory pool|fewer ranks.{0,20}GPU'
replayed: true
cluster: true
job:
  workers: 1
  slots: 4
  command: python tilenight.py
  time_limit: 240s
files:
  tilenight.py: |
    import sys

    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    for step in ("preproc", "extract", "sky"):
        if comm.rank == 0:
            print(f"INFO:tilenight.py:main: {step} done", flush=True)
        comm.barrier()
    if comm.rank == 0:
        print("INFO:tilenight.py:main: starting stdstar", flush=True)
    if comm.rank == 1:
        print("""Traceback (most recent call last):
      File "stdstars.py", line 212, in fit
        models = cupy.asarray(templates) * scale
      File "cupy/cuda/function.pyx", line 264, in cupy.cuda.function.Module.load
      File "cupy_backends/cuda/api/driver.pyx", line 210, in cupy_backends.cuda.api.driver.moduleLoadData
      File "cupy_backends/cuda/api/driver.pyx", line 60, in cupy_backends.cuda.api.driver.check_status
    cupy_backends.cuda.api.driver.CUDADriverError: CUDA_ERROR_OUT_OF_MEMORY: out of memory""", file=sys.stderr, flush=True)
        comm.Abort(1)
    comm.barrier()
