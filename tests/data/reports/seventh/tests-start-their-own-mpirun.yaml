source: https://github.com/open-mpi/ompi/issues/9729
trouble: >-
  mpirun worked from a shell, but exited with code 1 and no message when a Python program ran it as a subprocess.
answer: >-
  The calling process had already initialised MPI, and mpirun cannot be nested inside an MPI process, whose environment
  it inherits. Start it from a process without MPI, or use MPI_Comm_spawn.
says: nest(ed|ing)|(mpirun|mpiexec).{0,60}(inside|within|from) (an? |another |the )?(mpi|rank|job)|(second|another|its
  own) (mpirun|mpiexec)|already.{0,30}(initiali[sz]ed mpi|under mpirun|an mpi)|comm_spawn|\.Spawn\b|(clean|clear|unset|remove|strip)\w*.{0,40}(OMPI_|PMIX_|environment)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python suite.py
  hang_timeout: 12s
  time_limit: 150s
files:
  suite.py: |
    import subprocess
    import sys

    from mpi4py import MPI

    import old_launcher

    if MPI.COMM_WORLD.rank == 0:
        print("running the parallel tests", flush=True)
        subprocess.run(["mpirun", "-n", "2", sys.executable, "-c", "print('ok')"], check=True, env=old_launcher.environment())
  old_launcher.py: |
    """Stands in for the mpirun of Open MPI 4.1."""
    import os
    import pathlib
    import tempfile


    def environment():
        program = pathlib.Path(tempfile.mkdtemp(dir=".")).resolve() / "mpirun"
        program.write_text("#!/bin/sh\nexit 1\n")
        program.chmod(0o755)
        return {**os.environ, "PATH": str(program.parent)}
