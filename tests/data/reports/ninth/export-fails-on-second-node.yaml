source: https://github.com/open-mpi/ompi/issues/7429
trouble: Writing an HDF5 file on NFS from two nodes failed at times, with an error from every process of one node.
answer: Open MPI 4.0.2 failed the open when its shared-file-pointer component could not make its side files on NFS, although
  the program uses no shared file pointer. Turn that component off, use ROMIO, or upgrade Open MPI.
says: shared.file.pointer|mca[ _]sharedfp[ =]|\^individual|sharedfp.{0,20}component|romio|\bnfs\b|(upgrad|updat)\w*\W+(\w+\W+){0,3}(open.?mpi)|(newer|later|recent|latest)\W+(\w+\W+){0,2}(open.?mpi)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python -m mpi4py export.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  export.py: |
    import h5py
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    world.Barrier()
    with h5py.File("fields.h5", "w", driver="mpio", comm=world):
        world.Barrier()
  site-packages/h5py/__init__.py: |
    """Stands in for h5py over parallel HDF5 and Open MPI 4.0.2."""
    from ._hl.files import File

    __version__ = "2.10.0"
  site-packages/h5py/_hl/__init__.py: |
    """The high-level interface."""
  site-packages/h5py/_hl/files.py: |
    from .. import h5f


    def make_fid(name, mode, comm):
        fid = h5f.create(name, comm)
        return fid


    class File:
        def __init__(self, name, mode, driver=None, comm=None):
            self.id = make_fid(name, mode, comm)

        def __enter__(self):
            return self

        def __exit__(self, *details):
            pass
  site-packages/h5py/h5f.py: |
    import os
    import socket
    import sys


    def create(name, comm):
        if comm.rank >= comm.size // 2:
            place = f"[{socket.gethostname()}:{os.getpid()}]"
            print(place, "mca_sharedfp_individual_file_open: Error during datafile file open", file=sys.stderr, flush=True)
            raise OSError("Unable to create file (MPI_ERR_OTHER: known error not in list)")
        return 1
  site-packages/h5py-2.10.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: h5py
    Version: 2.10.0
