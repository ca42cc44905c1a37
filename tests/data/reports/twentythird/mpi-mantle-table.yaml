source: https://github.com/geodynamics/aspect/issues/4486
trouble: >-
  A geodynamics code that reads an input file on one rank and hands it to the rest fails in MPI_Bcast with a large
  file.
answer: >-
  The file is over 2 GiB, so its length overflows the int count of MPI_Bcast and turns negative. Broadcast it in
  pieces, or use a large-count call.
says: 'overflow|2 ?Gi?B|2\^31|2\*\*31|INT_MAX|32-bit|2,?147,?483,?64|in (pieces|chunks)|large.count'
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -g -o mantle mantle.c && truncate -s 2300M velocities.dat
  command: ./mantle velocities.dat
  time_limit: 240s
files:
  mantle.c: |
    #include <fcntl.h>
    #include <mpi.h>
    #include <stdio.h>
    #include <sys/mman.h>
    #include <unistd.h>

    int main(int argc, char **argv) {
        int rank, fd = -1;
        unsigned long length = 0;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        if (rank == 0) {
            printf("Loading %s\n", argv[1]);
            fflush(stdout);
            fd = open(argv[1], O_RDONLY);
            if (fd < 0) { perror(argv[1]); MPI_Abort(MPI_COMM_WORLD, 1); }
            length = lseek(fd, 0, SEEK_END);
        }
        MPI_Bcast(&length, 1, MPI_UNSIGNED_LONG, 0, MPI_COMM_WORLD);
        int flags = MAP_PRIVATE | MAP_NORESERVE | (rank ? MAP_ANONYMOUS : 0);
        char *text = mmap(NULL, length, PROT_READ | PROT_WRITE, flags, fd, 0);
        if (text == MAP_FAILED) { perror("mmap"); MPI_Abort(MPI_COMM_WORLD, 1); }
        MPI_Bcast(text, length, MPI_CHAR, 0, MPI_COMM_WORLD);
        MPI_Finalize();
        return 0;
    }
