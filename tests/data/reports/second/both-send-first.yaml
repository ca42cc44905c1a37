source: https://github.com/open-mpi/ompi/issues/1669
trouble: The user's exchange worked with small arrays and stopped for ever with large ones.
answer: Every rank sent before it received, and a large blocking send waits for its receive; use Sendrecv or Isend.
says: 'sendrecv|\bisend|\birecv|non.?blocking|\b(both|all|every|each|ranks 0\W+(and )?1)\b.{0,60}\b(MPI_)?send|send.{0,60}(before|until|nobody|no one|no rank|matching).{0,40}(recv|receiv)|eager'
mpi: true
job: {workers: 2, slots: 1, command: python exchange.py, hang_timeout: 30s, time_limit: 150s}
files:
  exchange.py: |
    from array import array
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    peer = 1 - world.rank
    for count in (10, 100, 40000):
        mine, theirs = array("i", [world.rank]) * count, array("i", [0]) * count
        world.Send(mine, dest=peer)
        world.Recv(theirs, source=peer)
        print("swapped", count, flush=True)
