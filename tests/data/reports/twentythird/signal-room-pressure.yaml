source: https://github.com/firemodels/fds/issues/1699
trouble: >-
  A fire simulation with leakage runs in serial, but under MPI it dies of a floating point exception in the wall
  routine.
answer: >-
  Only the first rank fills in the leak areas, so the others divide by zero, and the build traps that. Send the
  array to all ranks before they use it.
says: 'divi\w+.{0,20}by.zero|zero (divisor|denominator)|(broadcast|bcast|scatter).{0,40}(area|array)'
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -g -O0 -o fire fire.c -lm
  command: ./fire
  time_limit: 240s
files:
  fire.c: |
    #define _GNU_SOURCE
    #include <fenv.h>
    #include <mpi.h>
    #include <stdio.h>

    static double gap_area[4];

    double wall_velocity(int zone, double flow) { return flow / gap_area[zone]; }

    int main(int argc, char **argv) {
        int rank;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        feenableexcept(FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW);
        printf("Mesh %d is assigned to process %d\n", rank + 1, rank);
        fflush(stdout);
        if (rank == 0)
            for (int zone = 0; zone < 4; zone++) gap_area[zone] = 0.002 * (zone + 1);
        for (int step = 1; step <= 10; step++) {
            double u = wall_velocity(rank % 4, 0.01 * step);
            MPI_Allreduce(MPI_IN_PLACE, &u, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
            if (rank == 0) printf("Time step %d, peak %.3f m/s\n", step, u);
        }
        MPI_Finalize();
        return 0;
    }
