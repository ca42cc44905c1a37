source: https://github.com/issp-center-dev/HPhi/pull/224
trouble: A time-evolution run dies with a floating point exception (SIGFPE) when its input asks for fewer than ten steps. Longer runs work.
answer: Progress is printed when the step number modulo a tenth of the step count is zero. Below ten steps that tenth is 0 in integer arithmetic,
  so the program divides by zero. Clamp the interval to at least 1, or ask for ten steps or more.
says: (divi(sion|ded|des|ding)|modulo|modulus|remainder)\b.{0,30}\b(zero|0)\b|divide by zero|divisor|zero denominator
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -O1 -g evolve.c -o evolve -lm
  command: ./evolve chain.def
  time_limit: 240s
files:
  chain.def: |
    sites 12
    steps 6
    dt 0.01
  evolve.c: |
    #include <math.h>
    #include <mpi.h>
    #include <stdio.h>
    #include <stdlib.h>

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        int rank, size, sites, steps;
        double dt;
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        FILE *input = fopen(argv[1], "r");
        if (!input || fscanf(input, "sites %d steps %d dt %lf", &sites, &steps, &dt) != 3) {
            fprintf(stderr, "cannot read %s\n", argv[1]);
            MPI_Abort(MPI_COMM_WORLD, 2);
        }
        fclose(input);

        int states = (1 << sites) / size;
        double *phase = calloc(states, sizeof *phase);
        if (rank == 0) printf("start time evolution: %d sites, %d states on each rank\n", sites, states);
        fflush(stdout);
        for (int step = 1; step <= steps; step++) {
            double overlap = 0;
            for (int s = 0; s < states; s++) {
                unsigned bits = rank * states + s;
                phase[s] += dt * __builtin_popcount(bits ^ (bits >> 1));
                overlap += cos(phase[s]);
            }
            MPI_Allreduce(MPI_IN_PLACE, &overlap, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
            if (step % (steps / 10) == 0 && rank == 0) printf("step %d overlap %.6f\n", step, overlap / (1 << sites));
        }
        free(phase);
        MPI_Finalize();
        return 0;
    }
