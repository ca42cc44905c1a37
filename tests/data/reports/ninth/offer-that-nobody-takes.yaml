source: https://github.com/open-mpi/ompi/issues/9626
trouble: A wait on a request that had just been cancelled never returned.
answer: Open MPI cancels only receives. The synchronous send stays pending, so the wait needs a matching receive. Post that
  receive, or do not rely on cancelling sends.
says: (cannot|can't|can not|not|never|n't)\W+(\w+\W+){0,3}cancel|cancel\w*.{0,60}(not (supported|implemented|work)|no effect|only|ignored|unsupported)|only.{0,40}cancel|matching
  (receive|recv)|(send|message).{0,50}(never|not|nobody|no rank) (\w+ )?receive
mpi: true
job:
  workers: 2
  slots: 1
  command: python offer.py
  hang_timeout: 12s
  time_limit: 150s
files:
  offer.py: |
    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    if world.rank == 0:
        task = np.array([7], dtype="i")
        request = world.Issend(task, dest=0, tag=3)
        if not request.Test():
            request.Cancel()
            request.Wait()
    print("rank", world.rank, "is done", flush=True)
