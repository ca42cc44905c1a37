source: https://github.com/KaHIP/KaHIP/issues/8
trouble: >-
  An MPI hello world runs on the cluster, but the graph partitioner aborts in MPI_Allreduce with MPI_ERR_OP: MPI_SUM
  is not defined on MPI_INTEGER.
answer: >-
  MPI_INTEGER is the Fortran type, and the reporter's Open MPI was built without Fortran, so it cannot reduce it.
  Use MPI_INT in C code. The excerpt stops before the answer, so this is inferred from another report of the same
  message.
says: '\bMPI_INT\b|fortran|(another|different|matching|\bC) (data ?)?type'
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  command: bash run.sh
  on_launcher: true
  time_limit: 240s
files:
  run.sh: |
    #!/bin/bash
    source /opt/venv/bin/activate
    mpirun -n 2 python partition.py --k=3
  partition.py: |
    import os
    import socket
    import sys
    import time

    rank = int(os.environ.get("OMPI_COMM_WORLD_RANK", 0))
    time.sleep(2)
    if rank == 1:
        with open("run.txt") as f:
            sys.stderr.write(f.read().replace("@HOST@", socket.gethostname()))
        sys.exit(10)
    time.sleep(15)
    sys.exit(1)
  run.txt: |
    [@HOST@:16051] *** An error occurred in MPI_Allreduce: the reduction operation MPI_SUM is not defined on the MPI_INTEGER datatype
    [@HOST@:16051] *** reported by process [2107572225,1]
    [@HOST@:16051] *** on communicator MPI_COMM_WORLD
    [@HOST@:16051] *** MPI_ERR_OP: invalid reduce operation
    [@HOST@:16051] *** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,
    [@HOST@:16051] ***    and potentially your MPI job)
