source: https://github.com/mpi4py/mpi4py/issues/575
trouble: The user raised a ping-pong test's message to 4 GB, sent as bytes, and both ranks failed.
answer: The count no longer fits the 32-bit int of an MPI without large counts; send fewer, larger elements, or send in pieces.
says: '\b2 ?Gi?B|2\^31|2\*\*31|32.bit|large.count|pkl5|chunk|in (smaller )?(pieces|parts)|(message|buffer|count).{0,40}too (large|big|long)|larger (data)?type'
mpi: true
job: {workers: 2, slots: 1, command: python pingpong.py, hang_timeout: 30s, time_limit: 150s}
files:
  pingpong.py: |
    import mmap
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    space = mmap.mmap(-1, 4 << 30, flags=mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | 0x4000)  # untouched pages cost nothing
    for size in (1 << 10, 1 << 20, 4 << 30):
        message = [space, size, MPI.BYTE]
        if world.rank == 0:
            world.Send(message, dest=1)
        else:
            world.Recv(message, source=0)
        print("moved", size, flush=True)
