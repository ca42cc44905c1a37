source: https://github.com/lanl/SNAP/issues/10
trouble: >-
  A particle transport proxy application died with a segmentation fault in its convergence check once the grid was
  fairly large.
answer: >-
  The convergence check puts a grid-sized work array on the stack, and it overflows the stack limit. Allocate the
  array on the heap, or raise the limit with ulimit -s.
says: 'stack (overflow|limit|size|space)|overflow\w*.{0,20}stack|on the stack|out of stack|ulimit -s|on the heap'
may_succeed: true
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -g -O0 -o sweep sweep.c -lm
  command: ./sweep 96
  time_limit: 240s
files:
  sweep.c: |
    #include <math.h>
    #include <mpi.h>
    #include <stdio.h>
    #include <stdlib.h>

    static double inner_change(long n, const double *now, const double *before)
    {
        double change[n], worst = 0;
        for (long i = 0; i < n; i++) change[i] = fabs(now[i] - before[i]);
        for (long i = 0; i < n; i++) worst = fmax(worst, change[i]);
        return worst;
    }

    int main(int argc, char **argv)
    {
        MPI_Init(&argc, &argv);
        long side = atol(argv[1]), groups = 4, n = side * side * side * groups;
        double *now = calloc(n, sizeof *now), *before = calloc(n, sizeof *before);
        printf("grid %ld^3, %ld groups\n", side, groups);
        fflush(stdout);
        for (long i = 0; i < n; i++) now[i] = 1.0 / (1 + i % 7);
        double mine = inner_change(n, now, before), worst;
        MPI_Allreduce(&mine, &worst, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
        printf("largest change %g\n", worst);
        MPI_Finalize();
        return 0;
    }
