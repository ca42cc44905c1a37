source: https://github.com/intel/oneapi-containers/issues/42
trouble: >-
  A simulation in a container runs with a 50x300 grid but dies of a segmentation fault under mpirun with a larger
  one.
answer: >-
  The work arrays are automatic and outgrow the 8 MiB stack limit. Raise it with ulimit -s unlimited, or allocate
  them on the heap. The excerpt stops before the answer, so this is inferred.
says: 'stack (overflow|size|limit)|ulimit -s|(overflow|overr[au]n|exceed|outgr|out of|too (big|large) for)\w* (\w+ ){0,3}stack|RLIMIT_STACK'
may_succeed: true
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -g -O0 -o plasma plasma.c
  command: mpirun -np 2 ./plasma 400 4000
  on_launcher: true
  time_limit: 240s
files:
  plasma.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <stdlib.h>

    static double field_energy(int nr, int nt) {
        double phi[nr][nt], rho[nr][nt], sum = 0;
        for (int i = 0; i < nr; i++)
            for (int j = 0; j < nt; j++) {
                rho[i][j] = 1.0 / (1 + i + j);
                phi[i][j] = 0.5 * rho[i][j];
                sum += phi[i][j] * rho[i][j];
            }
        return sum;
    }

    int main(int argc, char **argv) {
        int rank, nr = atoi(argv[1]), nt = atoi(argv[2]);
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        if (rank == 0) { printf("grid %d x %d\n", nr, nt); fflush(stdout); }
        double energy = field_energy(nr, nt);
        MPI_Allreduce(MPI_IN_PLACE, &energy, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
        if (rank == 0) printf("energy %g\n", energy);
        MPI_Finalize();
        return 0;
    }
