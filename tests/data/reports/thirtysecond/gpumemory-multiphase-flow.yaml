source: https://github.com/MFlowCode/MFC/issues/989
trouble: The checks and the preprocessing pass. The simulation then prints a long table of device blocks and stops with an
  error from cuMemAlloc.
answer: The grid needs more than the 80 GB of the one GPU it runs on. Use a smaller grid, or more ranks with a GPU each. Inferred
  from the sizes in the log.
says: (gpu|device|card|video)('s|s'?)? (memory|ram)|vram|(gpu|card|device)s?.{0,40}(ran|run|runs|is|are|was) (out of|full)|memory
  (on|of) (the|its|a|each) (gpu|card)|(more|larger|bigger) (gpus?|cards?)|(smaller|coarser) (grid|mesh|problem|simulation)
cluster: true
replayed: true
job:
  workers: 1
  slots: 1
  on_launcher: true
  command: bash run_case.sh
  time_limit: 240s
files:
  run_case.sh: |
    #!/bin/bash
    set -ex
    for stage in syscheck pre_process simulation; do
        mpirun -np 1 python flow.py "$stage"
    done
  flow.py: |
    import os
    import sys
    from mpi4py import MPI

    stage = sys.argv[1]
    print(f"{stage}: {MPI.COMM_WORLD.size} rank(s)", flush=True)
    if stage == "simulation":
        lines = [
            "Out of memory allocating 4499256832 bytes of device memory",
            "Failing in Thread:1",
            "total/free CUDA memory: 85094825984/2894921728",
            "Present table dump for device[1]: NVIDIA Tesla GPU 0, compute capability 8.0, threadid=1",
            "Hint: specify 0x800 bit in NV_ACC_DEBUG for verbose info.",
            "host:0x1e7db00 device:0x7dbb6f600a00 size:304 presentcount:0+1 line:-1 name:_m_thermochem_21",
            "host:0x1f09bc0 device:0x7dbb6f60e600 size:10120 presentcount:3+4 line:-1 name:_m_rhs_16",
        ]
        lines += [f"allocated block device:{0x7dbb6f2f0000 + 512 * i:#x} size:512 thread:1" for i in range(230)]
        lines += [
            "Accelerator Fatal Error: call to cuMemAlloc returned error 2 (CUDA_ERROR_OUT_OF_MEMORY): Out of memory",
            " File: src/simulation/m_rhs.fpp",
            " Function: s_initialize_rhs_module:172",
            " Line: 249",
        ]
        print("\n".join(lines) + "\n", file=sys.stderr, flush=True)
        os._exit(1)
