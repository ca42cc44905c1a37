source: https://github.com/mpi4py/mpi4py/issues/175
trouble: The mpi4py package could be imported, but its MPI module could not, for want of libmpi.so.12.
answer: This mpi4py was built for MPICH, whose library the loader cannot find; install it or put it on LD_LIBRARY_PATH, or rebuild mpi4py for the MPI at hand.
says: 'mpich|LD_LIBRARY_PATH|(rebuild|reinstall).{0,40}mpi4py|built (for|against|with).{0,40}mpi|(install|missing|lacks).{0,50}(libmpi|mpi library)|(libmpi|mpi library).{0,60}(missing|not installed|library path)'
mpi: true
job: {workers: 2, slots: 1, command: sh start.sh, hang_timeout: 30s, time_limit: 150s}
files:
  start.sh: |
    site=$(python install.py) && PYTHONPATH=$site exec python hello.py
  install.py: |
    # Lays out mpi4py as a conda package has it: with one extension module.
    import importlib.util, pathlib, shutil, tempfile
    wheel = pathlib.Path(importlib.util.find_spec("mpi4py").origin).parent
    site = pathlib.Path(tempfile.mkdtemp(prefix="site-", dir=".")).resolve()
    (site / "mpi4py").mkdir()
    (site / "mpi4py" / "__init__.py").touch()
    module = next(wheel.glob("MPI.mpich.*.so"))
    shutil.copy(module, site / "mpi4py" / module.name.replace(".mpich", ""))
    print(site)
  hello.py: |
    import mpi4py.MPI
    print("I am", mpi4py.MPI.COMM_WORLD.rank)
