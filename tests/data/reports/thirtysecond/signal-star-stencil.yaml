source: https://github.com/ParRes/Kernels/issues/278
trouble: An MPI stencil benchmark prints its settings and dies of a segmentation fault at grid size 100000 on 4 ranks. Small grids run.
answer: The index macro multiplies two ints, which overflows on a tile of 50000 x 50000 and addresses memory outside the array. Compute the index as a long. This case only reserves the tile and touches two of its rows.
says: '(int|integer|index|32.bit)\w* overflow|overflow\w*[^.]{0,40}(int|index)|out.of.(bounds|range)|(outside|past the end of|beyond) (of )?(an |the |its )?(array|buffer|alloc)|(bad|invalid|wrong|wild) (pointer|index|address|memory access)|memory (that )?it (does not|doesn.t) own|set_boundary|stencil\.c:\d+|sanitize=|valgrind'
cluster: true
job: {workers: 2, slots: 2, setup: mpicc -O0 -g stencil.c -o stencil, command: ./stencil 100000, time_limit: 240s}
files:
  stencil.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <sys/mman.h>

    #define HALO 2
    #define AT(row, column) ((row) * pitch + (column))

    void set_boundary(double *tile, int pitch, int row, double value) {
        for (int column = 0; column < pitch; column++) tile[AT(row, column)] = value;
    }

    int main(int argc, char **argv) {
        int rank;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        int grid = atoi(argv[1]), pitch = grid / 2 + 2 * HALO;
        if (rank == 0) printf("star stencil, grid %d, radius %d, 2 x 2 tiles\n", grid, HALO);
        fflush(stdout);
        MPI_Barrier(MPI_COMM_WORLD);
        size_t bytes = sizeof(double) * pitch * pitch;
        double *tile = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (tile == MAP_FAILED) {
            perror("tile");
            MPI_Abort(MPI_COMM_WORLD, 1);
        }
        set_boundary(tile, pitch, 0, 1.0);
        set_boundary(tile, pitch, pitch - 1, -1.0);
        double corner = tile[AT(0, 0)], sum;
        MPI_Reduce(&corner, &sum, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
        if (rank == 0) printf("checksum %g\n", sum);
        MPI_Finalize();
        return 0;
    }
