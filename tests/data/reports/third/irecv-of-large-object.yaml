source: https://github.com/mpi4py/mpi4py/issues/389
trouble: A simulation that exchanged growing Python objects with isend and irecv failed part of the way through with MPI_ERR_TRUNCATE.
answer: Lower-case irecv uses a small default buffer, which the pickled message outgrew; pass it a large enough buffer, or use recv.
says: 'irecv.{0,100}(buf|size|32)|buffer.{0,60}(too small|smaller|larger|bigger|large enough|big enough)|(larger|bigger|longer|more).{0,60}(buffer|than .{0,30}(receiv|expect|room))|bufsz'
mpi: true
job: {workers: 2, slots: 1, command: python sim.py, env: {OMPI_MCA_smsc: ^cma}, hang_timeout: 30s, time_limit: 150s}
files:
  sim.py: |
    import random
    from mpi4py import MPI
    world = MPI.COMM_WORLD
    history = []
    for step in range(10):
        history += [random.random() for _ in range(700)]
        if world.rank == 0:
            world.isend({"step": step, "history": history}, dest=1).wait()
        else:
            state = world.irecv(source=0).wait()
            print("got step", state["step"], flush=True)
        world.Barrier()
