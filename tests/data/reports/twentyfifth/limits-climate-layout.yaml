source: https://github.com/ai2cm/fv3net/pull/990
trouble: >-
  An MPI climate model in a Kubernetes pod crashes with a bus error once it runs with a 2x2 layout.
answer: >-
  The ranks exchange data through /dev/shm, which is only 64 MB in the pod, and touching a page beyond that raises
  SIGBUS. Give the pod a larger /dev/shm (a memory-backed emptyDir). The program maps the segments itself here, in
  place of the MPI library.
says: '/dev/shm|\bshm\b|shared.memory'
cluster: true
job:
  workers: 1
  slots: 4
  command: bash run.sh
  on_launcher: true
  shm: 64Mi
  setup: mpicc -o /tmp/model model.c -lrt
  time_limit: 240s
files:
  run.sh: |
    #!/bin/bash
    source /opt/venv/bin/activate
    mpirun --bind-to none -np 4 /tmp/model
  model.c: |
    #include <fcntl.h>
    #include <mpi.h>
    #include <stdio.h>
    #include <sys/mman.h>
    #include <unistd.h>

    int main(int argc, char **argv) {
      int rank;
      char name[40];
      size_t cells = 4 << 20;
      MPI_Init(&argc, &argv);
      MPI_Comm_rank(MPI_COMM_WORLD, &rank);
      snprintf(name, sizeof name, "/tile.%d", (int)getpid());
      int fd = shm_open(name, O_CREAT | O_RDWR, 0600);
      if (fd < 0 || ftruncate(fd, cells * sizeof(double))) { perror(name); MPI_Abort(MPI_COMM_WORLD, 2); }
      double *field = mmap(NULL, cells * sizeof(double), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0), mean;
      shm_unlink(name);
      MPI_Barrier(MPI_COMM_WORLD);
      for (size_t i = 0; i < cells; i++) field[i] = 280.0 + rank;
      MPI_Allreduce(field, &mean, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
      if (rank == 0) printf("mean temperature %.1f\n", mean / 4);
      MPI_Finalize();
      return 0;
    }
