source: https://github.com/OpenMx/OpenMx/issues/330
trouble: >-
  A post-processing tool run with mpirun -np 4 aborts with an invalid root in MPI_Bcast.
answer: >-
  The program broadcasts from rank 5, which does not exist in a job of 4 processes. The root must be between 0 and
  size - 1, so compute the owner from the real number of ranks. The reporter gives the cause; the thread has no fix,
  so that is inferred.
says: 'root.{0,100}(not exist|n''t exist|out of range|outside|between 0|0 (to|and) |less than|below|smaller than|not a rank|no such rank|beyond)|rank.{0,40}(does not|doesn''t) exist|no rank [45]'
cluster: true
job:
  workers: 2
  slots: 2
  command: bash run.sh
  on_launcher: true
  setup: mpicc -o /tmp/kspin kspin.c
  time_limit: 240s
files:
  run.sh: |
    #!/bin/bash
    source /opt/venv/bin/activate
    mpirun -np 4 /tmp/kspin surface.dat
  surface.dat: |
    0 0.00
    1 0.10
    2 0.20
    3 0.30
    5 0.50
  kspin.c: |
    #include <mpi.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
      int rank, n = 0, point[32];
      double k[32];
      MPI_Init(&argc, &argv);
      MPI_Comm_rank(MPI_COMM_WORLD, &rank);
      FILE *in = fopen(argv[1], "r");
      if (!in) { perror(argv[1]); MPI_Abort(MPI_COMM_WORLD, 2); }
      while (n < 32 && fscanf(in, "%d %lf", &point[n], &k[n]) == 2) n++;
      for (int i = 0; i < n; i++) {
        double energy = rank == point[i] ? k[i] * k[i] : 0;
        MPI_Bcast(&energy, 1, MPI_DOUBLE, point[i], MPI_COMM_WORLD);
        if (rank == 0) printf("k %.2f energy %.4f\n", k[i], energy);
      }
      MPI_Finalize();
      return 0;
    }
