source: https://github.com/llnl/Aluminum/issues/89
trouble: >-
  A library's own allreduce aborts in MPI_Irecv with MPI_ERR_RANK when it runs on one process. MPI's allreduce
  works.
answer: >-
  The algorithm assumes at least two ranks, so on one it receives from a rank that does not exist. Return early when
  the communicator's size is 1, or run with more ranks. The excerpt stops before the fix, so this is inferred.
says: '(only|just) (one|1) (rank|process)|single (rank|process)|(at least|needs?) (two|2)|more (ranks|processes|workers)|rank.{0,50}(does not exist|doesn''t exist|out of range|outside)|size (is|of) (1|one)\b'
cluster: true
job:
  workers: 1
  slots: 1
  setup: mpicc -g -o check_ops check_ops.c
  command: ./check_ops --op allreduce --size 1
  time_limit: 240s
files:
  check_ops.c: |
    #include <mpi.h>
    #include <stdio.h>

    static void staged_sum(float *value, MPI_Comm comm) {
        int me, n, bit = 1;
        MPI_Comm_rank(comm, &me);
        MPI_Comm_size(comm, &n);
        do {
            float theirs;
            MPI_Request req[2];
            MPI_Irecv(&theirs, 1, MPI_FLOAT, me ^ bit, 0, comm, &req[0]);
            MPI_Isend(value, 1, MPI_FLOAT, me ^ bit, 0, comm, &req[1]);
            MPI_Waitall(2, req, MPI_STATUSES_IGNORE);
            *value += theirs;
            bit *= 2;
        } while (bit < n);
    }

    int main(int argc, char **argv) {
        MPI_Comm comm;
        float value = 1;
        MPI_Init(&argc, &argv);
        MPI_Comm_dup(MPI_COMM_WORLD, &comm);
        staged_sum(&value, comm);
        printf("result %g\n", value);
        MPI_Finalize();
        return 0;
    }
