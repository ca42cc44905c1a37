source: https://github.com/open-mpi/ompi/issues/11934
trouble: >-
  A small program hung in MPI_File_open on every second run, on one machine with a freshly updated system.
answer: >-
  The sharedfp/sm component has all ranks create one named semaphore, and a bug in that glibc's sem_open makes one of
  them fail, leaving the other waiting. Update glibc, or avoid the component (--mca sharedfp ^sm, or ROMIO).
says: glibc|sem_open|semaphore|sharedfp|romio|\^ompio
mpi: true
replayed: true
missed: hang
job:
  workers: 2
  slots: 1
  command: python write.py
  hang_timeout: 12s
  time_limit: 150s
files:
  write.py: |
    from mpi4py import MPI

    import system_mpi

    world = MPI.COMM_WORLD
    print("rank", world.rank, "starts", flush=True)
    handle = system_mpi.File.Open(world, "result.tmp", MPI.MODE_CREATE | MPI.MODE_RDWR)
    print("rank", world.rank, "has the file", flush=True)
  system_mpi.py: |
    """Stands in for Open MPI 4.1.5 on the reporter's system."""


    class File:
        @staticmethod
        def Open(comm, name, mode):
            comm.Recv(bytearray(1), source=(comm.rank + 1) % comm.size)
