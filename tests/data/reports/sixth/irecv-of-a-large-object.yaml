source: https://github.com/mpi4py/mpi4py/issues/591
trouble: >-
  A non-blocking receive of a Python object worked for small objects, but crashed or hung for a larger one.
answer: >-
  Without a buffer, irecv allows only 32 KiB for the pickled message. Pass a large enough buffer, raise irecv_bufsz,
  or use recv.
says: "irecv_bufsz|32 ?ki?b|32,?768|irecv.{0,120}buffer|buffer.{0,120}irecv\
  |(larger|bigger|large enough).{0,20}buffer|buffer.{0,40}(too small|smaller)"
mpi: true
job:
  workers: 1
  slots: 2
  command: python collect.py
  hang_timeout: 12s
  time_limit: 150s
files:
  collect.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    for count in (100, 1_000, 5_000):
        if world.rank == 1:
            world.isend([n / 7 for n in range(count)], dest=0).wait()
        else:
            samples = world.irecv(source=1).wait()
            print("received", len(samples), flush=True)
    world.Barrier()
