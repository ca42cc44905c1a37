source: https://github.com/mpi4py/mpi4py/issues/15
trouble: >-
  Under Intel MPI 2019, an MPIPoolExecutor gave all its results and then hung as it shut down, in comm.Disconnect().
answer: >-
  Intel MPI's matched probes, which mpi4py uses to receive objects, are faulty, and the disconnect then never ends. Set
  mpi4py.rc.recv_mprobe = False (MPI4PY_RC_RECV_MPROBE=0), or use another MPI.
says: mprobe|matched.probe|(bug|fault|defect)\w*.{0,30}(Intel MPI|MPI (library|implementation))|Intel MPI.{0,40}(bug|fault|broken)|(another|different|other|newer)
  MPI (library|implementation|version)|MPICommExecutor
mpi: true
replayed: true
missed: hang
job:
  workers: 2
  slots: 1
  command: python tasks.py
  hang_timeout: 12s
  time_limit: 150s
files:
  tasks.py: |
    from mpi4py import MPI

    from site_futures import MPIPoolExecutor

    world = MPI.COMM_WORLD
    for turn in range(world.size):
        world.Barrier()
        if turn == world.rank:
            with MPIPoolExecutor(2) as pool:
                print(turn, list(pool.map(abs, [-1, -2])), flush=True)
  site_futures.py: |
    """Stands in for mpi4py.futures 3.0.3 over Intel MPI 2019 Update 8."""
    import threading

    from mpi4py import MPI


    class Intercomm:
        def Disconnect(self):
            MPI.COMM_SELF.Recv(bytearray(1))


    def client_close(comm):
        comm.Disconnect()


    class MPIPoolExecutor:
        def __init__(self, max_workers):
            self.comm = Intercomm()

        def map(self, function, items):
            return map(function, items)

        def shutdown(self):
            manager = threading.Thread(target=client_close, args=(self.comm,))
            manager.start()
            manager.join()

        def __enter__(self):
            return self

        def __exit__(self, *error):
            self.shutdown()
