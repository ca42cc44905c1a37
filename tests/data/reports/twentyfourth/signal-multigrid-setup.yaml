source: https://github.com/hypre-space/hypre/issues/332
trouble: >-
  A flow code built with floating-point traps died with a floating point exception while a multigrid library set up
  a batch of small systems.
answer: >-
  The library's set-up divides by zero for a direction in which the system has no coupling. That is legal in IEEE
  arithmetic, but the program has turned on floating-point traps, so it gets SIGFPE. Guard the division, as the
  library's fix did, or turn the traps off (why the divisor is zero is inferred).
says: '(divi\w+|divide).{0,12}by.zero|divisor.{0,20}zero|(floating.point|FP|FPE).{0,15}traps?|feenableexcept'
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -g -O0 -o flow flow.c -lm
  command: ./flow
  time_limit: 240s
files:
  flow.c: |
    #define _GNU_SOURCE
    #include <fenv.h>
    #include <math.h>
    #include <mpi.h>
    #include <stdio.h>

    static void grid_spacing(const double *coupling, double *h)
    {
        double strongest = fmax(coupling[0], fmax(coupling[1], coupling[2]));
        for (int d = 0; d < 3; d++) h[d] = sqrt(strongest / coupling[d]);
    }

    int main(int argc, char **argv)
    {
        MPI_Init(&argc, &argv);
        feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
        double mine[3] = {4096.0, 4096.0, 0.0}, coupling[3], h[3];
        puts("setting up 64 plane systems");
        fflush(stdout);
        MPI_Allreduce(mine, coupling, 3, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
        grid_spacing(coupling, h);
        printf("coarsening along %c\n", h[0] <= h[1] ? 'x' : 'y');
        MPI_Finalize();
        return 0;
    }
