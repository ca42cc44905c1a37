source: https://github.com/mpi4py/mpi4py/issues/671
trouble: A program did all its work, then aborted in MPI_Finalize with an error from MPICH's OFI layer.
answer: libfabric chose a virtual bridge as its network interface; set FI_PROVIDER=tcp, or point it at a real interface.
says: 'FI_PROVIDER|FI_\w+_IFACE|(libfabric|\bofi\b).{0,100}(provider|interface|\bnic\b|bridge)(?!=)|(wrong|virtual|unusable).{0,20}(interface|\bnic\b|bridge)'
replayed: true
job: {workers: 2, slots: 1, command: python hello.py, time_limit: 150s}
files:
  hello.py: |
    import os, sys, time
    print(os.environ["RANK"], flush=True)
    time.sleep(1)
    print("""Abort(868846607): Fatal error in internal_Finalize: Other MPI error, error stack:
    internal_Finalize(50)............: MPI_Finalize failed
    MPII_Finalize(441)...............:
    MPID_Finalize(804)...............:
    MPIDI_OFI_mpi_finalize_hook(1075):
    flush_send_queue(1024)...........:
    flush_send(970)..................: OFI call tsenddata failed (default nic=bridge101: No such file or directory)""", file=sys.stderr)
    sys.exit(15)
