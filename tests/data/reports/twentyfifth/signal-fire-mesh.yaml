source: https://github.com/firemodels/fds/issues/272
trouble: >-
  A fire simulation with a mesh of several million cells dies under mpiexec with signal 11.
answer: >-
  The solver's work arrays are on the stack and outgrow the stack limit on a large mesh. Run ulimit -s unlimited
  where the ranks start, or put the arrays on the heap. Inferred: a reply suggests the stack size, and the excerpt
  stops before anyone confirms it.
says: 'ulimit -s|stack (size|limit|overflow|space)|(overflow|outgr[eo]w|exceed|exhaust|out of)\w* (the |its )?stack|arrays? .{0,30}on the stack'
cluster: true
may_succeed: true
job:
  workers: 2
  slots: 1
  command: mpiexec -n 2 ./smoke 300 150 150
  on_launcher: true
  setup: mpicc -g -O0 -o smoke smoke.c
  time_limit: 240s
files:
  smoke.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <stdlib.h>

    static double pressure(long cells) {
        double work[cells], sum = 0;
        for (long i = 0; i < cells; i++) work[i] = 1.0 / (i + 1);
        for (long i = 1; i < cells; i++) sum += work[i - 1] - work[i];
        return sum;
    }

    int main(int argc, char **argv) {
        int me;
        double mine, all;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &me);
        long cells = atol(argv[1]) * atol(argv[2]) * atol(argv[3]);
        printf("mesh %d: %ld cells\n", me + 1, cells);
        fflush(stdout);
        mine = pressure(cells);
        MPI_Allreduce(&mine, &all, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
        if (me == 0) printf("residual %g\n", all);
        MPI_Finalize();
        return 0;
    }
