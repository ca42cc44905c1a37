source: https://github.com/open-mpi/ompi/issues/7270
trouble: A matrix-vector product on a square grid of processes aborted in MPI_Comm_rank with an invalid communicator, on the last rank.
answer: The number of ranks was not a square, so those left out of the grid got MPI_COMM_NULL and used it; test for that, or run a square number.
says: 'COMM_NULL|null communicator|communicator.{0,40}\bnull|(left out|not (a member|part|in)|outside).{0,30}(grid|communicator|group)|square'
mpi: true
job: {workers: 2, slots: 1, command: sh run.sh, hang_timeout: 30s, time_limit: 150s}
files:
  run.sh: |
    mpicc -g -o product.$$ product.c -lm && exec ./product.$$
  product.c: |
    #include <math.h>
    #include <mpi.h>
    #include <stdio.h>
    int main(int argc, char **argv) {
        int size, place;
        MPI_Comm grid;
        MPI_Init(&argc, &argv);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        int side = sqrt(size), shape[2] = {side, side}, wraps[2] = {1, 1};
        MPI_Cart_create(MPI_COMM_WORLD, 2, shape, wraps, 1, &grid);
        MPI_Comm_rank(grid, &place);
        double part = place + 1, sum;
        MPI_Allreduce(&part, &sum, 1, MPI_DOUBLE, MPI_SUM, grid);
        return MPI_Finalize();
    }
