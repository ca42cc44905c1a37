source: https://github.com/mpi4py/mpi4py/issues/622
trouble: A job stopped at the import of MPI with an undefined symbol, on a machine that has two versions of Open MPI.
answer: mpi4py was built for Open MPI 5, but at run time the loader finds the library of Open MPI 4.1. Put the right library
  first in LD_LIBRARY_PATH, or build mpi4py for the one in use.
says: LD_LIBRARY_PATH|(built|compiled|linked).{0,60}(different|another|other|newer|open.?mpi.{0,3}5)|(different|another|older|wrong|other)
  (version of )?(open.?)?mpi|(rebuild|reinstall|recompile)\w*.{0,30}mpi4py
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python main.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  main.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    print(world.rank, world.allreduce(1))
  site-packages/mpi4py/__init__.py: |
    """Stands in for mpi4py 4.0.1."""
    __version__ = "4.0.1"
  site-packages/mpi4py/MPI.py: |
    import os

    library = os.path.join(os.path.dirname(__file__), "MPI.cpython-311-x86_64-linux-gnu.so")
    raise ImportError(library + ": undefined symbol: ompi_mpi_errors_abort")
  site-packages/mpi4py-4.0.1.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: mpi4py
    Version: 4.0.1
