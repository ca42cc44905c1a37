source: https://github.com/HDFGroup/hdf5/pull/1183
trouble: >-
  Parallel programs that use an I/O library deadlocked, instead of reporting an error, when an operation failed on
  rank 0.
answer: >-
  On failure rank 0 jumps to its clean-up and skips the MPI_Bcast that the other ranks are waiting in, then waits in
  a barrier itself. Rank 0 must still take part in the broadcast, and can use it to tell the others about the error.
says: '(different|mismatched|not the same) (MPI )?(collective|call|operation)s?|collectives?.{0,30}(mismatch|do not match|differ)|(return\w* early|skip\w*|never (call|reach|enter)\w*|(did|does) not (call|reach|enter)).{0,80}(bcast|broadcast|collective)|(bcast|broadcast).{0,160}barrier|barrier.{0,160}(bcast|broadcast)'
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -g -O0 -o store store.c
  command: ./store
  hang_timeout: 35s
  time_limit: 240s
files:
  store.c: |
    #include <mpi.h>
    #include <stdio.h>

    static int load_index(int rank, long *entries)
    {
        int status = -1;
        FILE *f = NULL;
        if (rank == 0) {
            if (!(f = fopen("fields.idx", "r")) || fscanf(f, "%ld", entries) != 1)
                goto done;
        }
        MPI_Bcast(entries, 1, MPI_LONG, 0, MPI_COMM_WORLD);
        status = 0;
    done:
        if (f) fclose(f);
        return status;
    }

    int main(int argc, char **argv)
    {
        int rank;
        long entries = 0;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        printf("rank %d: opening the store\n", rank);
        fflush(stdout);
        int status = load_index(rank, &entries);
        MPI_Barrier(MPI_COMM_WORLD);
        printf("rank %d: status %d, %ld entries\n", rank, status, entries);
        MPI_Finalize();
        return status != 0;
    }
