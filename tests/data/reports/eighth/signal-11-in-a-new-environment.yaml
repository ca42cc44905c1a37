source: https://github.com/mpi4py/mpi4py/issues/523
trouble: >-
  In a new conda environment every mpi4py job died of signal 11 at start-up, while an environment with the previous mpi4py
  worked.
answer: >-
  The new environment brought Open MPI 5.0.3, which loaded the system's older UCX and crashed in it; mpi4py is not at
  fault. Install ucx from conda-forge beside it, turn UCX off, or go back to Open MPI 4.1.6.
says: (install|upgrad|updat|disabl|exclud|turn\w* off|without|avoid|newer|older|old|system|mismatch|incompatib)\w*.{0,40}\bucx\b|\bucx\b.{0,60}(old|version|mismatch|incompatib|\boff\b)|\^(ucx|uct)|pml[
  =]ob1|(downgrad|pin)\w*.{0,20}(open.?mpi|mpi4py)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python ring.py
  time_limit: 150s
files:
  ring.py: |
    from env_mpi import world

    print(world.rank, world.bcast("hello"))
  env_mpi.py: |
    """Stands in for mpi4py 3.1.6 with conda-forge's Open MPI 5.0.3."""
    import os
    import resource
    import signal
    import socket
    import sys


    def die(number):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)


    pid = os.getpid()
    print(
        f"[{socket.gethostname()}:{pid}:0:{pid}] Caught signal 11 (Segmentation fault: address not mapped to object "
        f"""at address 0x3ff00000001)
    ==== backtrace (tid: {pid}) ====
     0  /lib64/libucs.so.0(ucs_handle_error+0x2dc) [0x14d2b5a3fedc]
     1  /lib64/libucs.so.0(+0x2b0bc) [0x14d2b5a400bc]
     2  /lib64/libucs.so.0(+0x2b28a) [0x14d2b5a4028a]
     3  /lib64/libuct.so.0(uct_md_query+0x1f) [0x14d2b5c7bd8f]
     4  /opt/conda/envs/sim/lib/libopen-pal.so.80(mca_btl_base_select+0x108) [0x14d2b63969b8]
     5  /opt/conda/envs/sim/lib/libmpi.so.40(mca_bml_base_init+0x93) [0x14d2b64fa2c3]
     6  /opt/conda/envs/sim/lib/libmpi.so.40(PMPI_Init_thread+0x7e) [0x14d2b64c81be]
    =================================""",
        file=sys.stderr,
        flush=True,
    )
    die(signal.SIGSEGV)
