source: https://github.com/mpi4py/mpi4py/issues/233
trouble: The user called Isend in a loop without keeping the requests, and Python crashed with a memory fault.
answer: The sends were still under way when their buffers went; keep every request and call Wait or Waitall on it.
says: 'isend|waitall|non.?blocking|request.{0,60}(wait|keep|kept|drop|discard)|(wait|keep|drop|discard).{0,40}request|buffer.{0,50}(freed|released|collected|alive)'
mpi: true
job: {workers: 2, slots: 1, command: python spread.py, hang_timeout: 30s, time_limit: 150s}
files:
  spread.py: |
    import time
    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    cells = 5_000_000
    if world.rank == 0:
        for part in range(2):
            world.Isend(np.full(cells, float(part)), dest=1, tag=part)
        print("handed out", flush=True)
    else:
        time.sleep(1)
        block = np.empty(cells)
        for part in range(2):
            world.Recv(block, source=0, tag=part)
            print("got", part, block.mean(), flush=True)
    world.Barrier()
