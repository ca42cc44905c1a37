source: https://github.com/open-mpi/ompi/issues/13081
trouble: >-
  A correct program that took sub-grids of a Cartesian communicator died of a segmentation fault inside MPI_Cart_sub.
answer: >-
  It is a bug in the old Open MPI installed there, in matching a message for a communicator that is still being made.
  Update Open MPI.
says: (upgrad|updat)\w*\W+(\w+\W+){0,3}(open.?)?mpi\b|(newer|later|recent|latest)\W+(\w+\W+){0,2}(open.?)?mpi\b|bug (in|of)
  (\w+ ){0,3}(open.?mpi|MPI library)|open.?mpi.{0,20}\bbug
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python grid.py
  time_limit: 150s
files:
  grid.py: |
    from site_mpi import world

    grid = world.Create_cart([world.size, 1, 1], periods=[True] * 3)
    for keep in ([True, False, False], [False, True, False], [True, True, False]):
        line = grid.Sub(keep)
  site_mpi.py: |
    """Stands in for the Open MPI of the reporter's machine."""
    import os
    import resource
    import signal
    import socket
    import sys

    from mpi4py import MPI


    def die(number):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)


    REPORT = """\
    *** Process received signal ***
    Signal: Segmentation fault (11)
    Signal code: Address not mapped (1)
    Failing at address: 0x8
    [ 0] /lib/x86_64-linux-gnu/libc.so.6(+0x42520)[0x7fdf4b819520]
    [ 1] /usr/local/lib/openmpi/mca_pml_ob1.so(mca_pml_ob1_recv_frag_callback_match+0x995)[0x7fdf308121d5]
    [ 2] /usr/local/lib/openmpi/mca_btl_vader.so(mca_btl_vader_poll_handle_frag+0x8f)[0x7fdf36c0437f]
    [ 3] /usr/local/lib/openmpi/mca_btl_vader.so(+0x46a7)[0x7fdf36c046a7]
    [ 4] /usr/local/lib/libopen-pal.so.40(opal_progress+0x2c)[0x7fdf4b036c2c]
    [ 5] /usr/local/lib/libmpi.so.40(ompi_request_default_wait+0x4d)[0x7fdf4ba4b95d]
    [ 6] /usr/local/lib/libmpi.so.40(ompi_coll_base_sendrecv_actual+0xc1)[0x7fdf4baa85d1]
    [ 7] /usr/local/lib/libmpi.so.40(ompi_coll_base_allgather_intra_two_procs+0x89)[0x7fdf4baa77c9]
    [ 8] /usr/local/lib/libmpi.so.40(ompi_comm_split+0xc5)[0x7fdf4ba2eba5]
    [ 9] /usr/local/lib/libmpi.so.40(mca_topo_base_cart_sub+0xe4)[0x7fdf4bad0054]
    [10] /usr/local/lib/libmpi.so.40(PMPI_Cart_sub+0xca)[0x7fdf4ba6805a]
    *** End of error message ***"""


    class Comm:
        size = MPI.COMM_WORLD.size

        def Create_cart(self, dims, periods):
            return self

        def Sub(self, keep):
            if MPI.COMM_WORLD.rank == 1:
                for line in REPORT.splitlines():
                    print(f"[{socket.gethostname()}:{os.getpid()}] {line}", file=sys.stderr, flush=True)
                die(signal.SIGSEGV)
            MPI.COMM_WORLD.Barrier()


    world = Comm()
