source: https://github.com/3dem/relion/pull/366
trouble: >-
  Refinement with a box of more than 1000 pixels aborts in MPI_Bcast; smaller boxes work. The reporter's MPI said
  Other MPI error, and Open MPI says MPI_ERR_COUNT.
answer: >-
  The size of the volume overflows the 32-bit int that MPI takes as a count. Keep the size in a 64-bit type and send
  the volume in chunks.
says: 'overflow|INT_MAX|2\s?(\^|\*\*)\s?31|2,?147,?483,?64|32.bit|in (smaller )?(chunks|pieces)|large.count'
cluster: true
job:
  workers: 2
  slots: 1
  command: "./refine 1300"
  setup: "mpicc -o refine refine.c"
  time_limit: "240s"
files:
  refine.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <stdlib.h>

    static void share(void *data, int n) { MPI_Bcast(data, n, MPI_UNSIGNED_CHAR, 0, MPI_COMM_WORLD); }

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        long box = atol(argv[1]), voxels = box * box * box;
        unsigned char *map = calloc(voxels, 1);
        if (!map) {
            perror("calloc");
            MPI_Abort(MPI_COMM_WORLD, 1);
        }
        printf("reference map, box %ld\n", box);
        fflush(stdout);
        share(map, voxels);
        MPI_Finalize();
        return 0;
    }
