source: https://github.com/KarypisLab/METIS/issues/90
trouble: >-
  A program that uses a graph partitioning library ran on the server where it was built, but was killed by SIGILL
  (illegal instruction) on another.
answer: >-
  The library was compiled with -march=native, so it uses instructions that the CPU it now runs on does not have.
  Rebuild it for a portable target or for that CPU. Here build.sh names the instruction set of an older AMD build
  machine, in place of native.
says: '-march|(compiled|built).{0,60}(another|different|other|newer).{0,20}(CPU|processor|machine)|(CPU|processor).{0,50}(does not|doesn.t|lacks?|cannot).{0,20}(have|support|run|instruction)|instructions?.{0,50}(CPU|processor).{0,30}(lacks|not)|(rebuild|recompile).{0,60}(CPU|portable|architecture)'
cluster: true
job:
  workers: 2
  slots: 1
  setup: sh build.sh
  command: ./partition
  time_limit: 240s
files:
  build.sh: |
    set -e
    mpicc -O2 -march=bdver1 -c weights.c
    mpicc -O2 -o partition partition.c weights.o
  weights.c: |
    double edge_cost(double weight, double scale, double base)
    {
        return weight * scale + base;
    }
  partition.c: |
    #include <mpi.h>
    #include <stdio.h>

    double edge_cost(double weight, double scale, double base);

    int main(int argc, char **argv)
    {
        double mine = 0, cut;
        MPI_Init(&argc, &argv);
        puts("partitioning 1000 edges");
        fflush(stdout);
        for (int i = 0; i < 1000; i++) mine += edge_cost(i % 9, 0.5, 1.0);
        MPI_Allreduce(&mine, &cut, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
        printf("edge cut %g\n", cut);
        MPI_Finalize();
        return 0;
    }
