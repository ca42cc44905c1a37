source: https://github.com/open-mpi/ompi/issues/9479
trouble: A simulation stood still in its first collective write to a shared file on Lustre, and a .lock file lay beside
  the output.
answer: Open MPI's default MPI-IO component, OMPIO, deadlocks on that Lustre file system. Use ROMIO (OMPI_MCA_io=romio321).
says: romio|ompio|OMPI_MCA_io\b|--mca io\b|(lustre|file.?system).{0,60}\block|\block\w*.{0,60}(lustre|file.?system)
mpi: true
replayed: true
missed: hang
job:
  workers: 2
  slots: 1
  command: python simulate.py
  env:
    PYTHONPATH: site-packages
  hang_timeout: 12s
  time_limit: 150s
files:
  simulate.py: |
    import os

    import numpy as np
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    field = np.random.rand(4096)
    os.makedirs("lustre/run", exist_ok=True)
    print("step 0: writing lustre/run/0000.sdf", flush=True)
    dump = MPI.File.Open(world, "lustre/run/0000.sdf", MPI.MODE_WRONLY | MPI.MODE_CREATE)
    dump.Set_view(world.rank * field.nbytes)
    dump.Write_all(field)
    dump.Close()
  site-packages/mpi4py/__init__.py: |
    """Stands in for mpi4py 3.1.1."""
    __version__ = "3.1.1"
  site-packages/mpi4py/MPI.py: |
    import os
    import time

    _rank = int(os.environ.get("OMPI_COMM_WORLD_RANK", 0))
    _size = int(os.environ.get("OMPI_COMM_WORLD_SIZE", 1))


    def _at(file, line, name):
        def place(function):
            function.__code__ = function.__code__.replace(
                co_filename="mpi4py/MPI/" + file, co_firstlineno=line, co_name="mpi4py.MPI." + name
            )
            return function

        return place


    MODE_CREATE, MODE_WRONLY = 1, 4


    class Intracomm:
        rank, size = _rank, _size


    class File:
        @classmethod
        def Open(cls, comm, filename, amode):
            for name in (filename, filename + "-2261993944-66994.lock"):
                open(name, "ab").close()
            return cls()

        def Set_view(self, disp):
            pass

        @_at("File.pyx", 590, "File.Write_all")
        def Write_all(self, buf):
            while True:
                time.sleep(60)


    COMM_WORLD = Intracomm()
  site-packages/mpi4py-3.1.1.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: mpi4py
    Version: 3.1.1
