source: https://github.com/Qiskit/qiskit-aer/issues/2077
trouble: >-
  A state vector simulation on two nodes works for smaller circuits. With more qubits it aborts with MPI_ERR_COUNT:
  invalid count argument.
answer: >-
  The size of one chunk in bytes passes 2^31 - 1 and overflows MPI's int count, which becomes negative. Send smaller
  chunks (fewer blocking qubits) or use a larger datatype. The excerpt stops before an answer, so this is inferred.
says: 'overflow|negative|2\s?(\^|\*\*)\s?31|INT_MAX|32.bit|\b2 ?Gi?B|2,?147,?483'
cluster: true
job:
  workers: 2
  slots: 1
  command: bash run.sh
  on_launcher: true
  setup: mpicc -o /tmp/ghz ghz.c
  time_limit: 240s
files:
  run.sh: |
    #!/bin/bash
    source /opt/venv/bin/activate
    mpirun -np 2 /tmp/ghz 27
  ghz.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <sys/mman.h>

    static void *chunk(size_t bytes) {
      void *p = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
      if (p == MAP_FAILED) { perror("mmap"); exit(1); }
      return p;
    }

    int main(int argc, char **argv) {
      int rank;
      MPI_Request req[2];
      MPI_Init(&argc, &argv);
      MPI_Comm_rank(MPI_COMM_WORLD, &rank);
      int qubits = atoi(argv[1]);
      size_t bytes = (2 * sizeof(double)) << qubits;
      double *mine = chunk(bytes), *theirs = chunk(bytes);
      mine[0] = rank == 0;
      MPI_Irecv(theirs, bytes, MPI_BYTE, rank ^ 1, 0, MPI_COMM_WORLD, &req[0]);
      MPI_Isend(mine, bytes, MPI_BYTE, rank ^ 1, 0, MPI_COMM_WORLD, &req[1]);
      MPI_Waitall(2, req, MPI_STATUSES_IGNORE);
      printf("amplitude %g\n", mine[0] + theirs[0]);
      MPI_Finalize();
      return 0;
    }
