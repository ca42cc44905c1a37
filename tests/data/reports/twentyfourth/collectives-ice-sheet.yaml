source: https://github.com/sandialabs/Albany/issues/710
trouble: >-
  Nightly runs of an ice-sheet solver began to abort with "An error occurred in MPI_Allreduce" after a library
  update. Another MPI said that it received 4 bytes but expected 8.
answer: >-
  The ranks call MPI_Allreduce with different message sizes, 4 bytes on some and 8 on others. Every rank must pass
  the same count and datatype. The thread shows the sizes and links to a library fix; that the integer type differs
  between ranks is inferred.
says: '(different|mismatched|not the same) (MPI )?(collective|call|operation)s?|collectives?.{0,30}(mismatch|do not match|differ)|(different|differing|mismatch\w*|same|inconsistent|disagree\w*).{0,50}(size|count|datatype|type|length)|(size|count|datatype|length)s?.{0,50}(differ|mismatch|do(es)? not match|disagree|must (match|agree))'
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -O1 -o solver solver.c
  command: ./solver
  hang_timeout: 35s
  time_limit: 240s
files:
  solver.c: |
    #include <mpi.h>
    #include <stdio.h>

    static long long highest_id(long long first, int n)
    {
        long long last = first + n - 1;
        if (last <= 2147483647LL) {
            int mine = (int)last, top;
            MPI_Allreduce(&mine, &top, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
            return top;
        }
        long long top;
        MPI_Allreduce(&last, &top, 1, MPI_LONG_LONG, MPI_MAX, MPI_COMM_WORLD);
        return top;
    }

    int main(int argc, char **argv)
    {
        int rank;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        if (rank == 0) { puts("building the map"); fflush(stdout); }
        long long top = highest_id(rank * 3000000000LL, 1000);
        MPI_Barrier(MPI_COMM_WORLD);
        if (rank == 0) printf("highest id %lld\n", top);
        MPI_Finalize();
        return 0;
    }
