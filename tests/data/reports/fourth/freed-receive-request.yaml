source: https://github.com/open-mpi/ompi/issues/11867
trouble: The receiving rank of a large nonblocking transfer died of a segmentation fault as the script ended.
answer: The receive request was freed instead of waited for, so MPI wrote into an array that Python had already released; wait for the request.
says: '\bwait(all)?\b.{0,60}(request|irecv|receive)|(request|irecv|nonblocking|non-blocking).{0,80}(\bwait(ed|all)?\b|freed|pending|not complete|unfinished)|buffer.{0,60}(freed|released|garbage|alive)|request_free|\.free\(\)'
mpi: true
job: {workers: 2, slots: 1, command: python transfer.py, hang_timeout: 30s, time_limit: 150s}
files:
  transfer.py: |
    import numpy as np
    from mpi4py import MPI
    world = MPI.COMM_WORLD
    N = 2_000_000
    if world.rank == 0:
        samples = np.linspace(0, 1, N)
        world.Isend(samples, dest=1).Wait()
    else:
        samples = np.zeros(N)
        pending = world.Irecv(samples, source=0)
        pending.Free()
        print("last sample", samples[-1])
