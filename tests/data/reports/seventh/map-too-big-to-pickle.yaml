source: https://github.com/mpi4py/mpi4py/issues/650
trouble: >-
  allreduce of a 3.6 GB array failed with an invalid argument, though smaller arrays worked.
answer: >-
  The lower-case allreduce pickles the array into one message, and this MPI cannot count past 2 GiB. Use the buffer
  form, Allreduce, or send it in chunks.
says: \b2 ?Gi?B|2\W{1,2}31|32.bit|pkl5|large.count|chunks|smaller (pieces|parts|messages)|(upper.?case|capital|buffer.(form|based))|(message|object|array).{0,30}too
  (large|big)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python bin_maps.py
  time_limit: 150s
files:
  bin_maps.py: |
    import numpy as np
    from mpi4py import MPI

    from communicator import world

    for side in (64, 2048):
        hits = np.broadcast_to(np.float64(0), 12 * side * side * 9)
        hits = world.allreduce(hits, MPI.SUM)
        print("reduced the map of side", side, flush=True)
  communicator.py: |
    """Stands in for mpi4py's communicator, so that the case needs little memory."""
    from mpi4py import MPI


    class Comm:
        def allreduce(self, item, op):
            if item.nbytes >> 31:
                raise MPI.Exception(MPI.ERR_ARG)
            return MPI.COMM_WORLD.allreduce(item, op)


    world = Comm()
