source: https://github.com/gkeyllorg/gkeyll/issues/179
trouble: A fluid simulation with an adaptive time step locks up in parallel, always at the same step and with no message. With a fixed small step
  it finishes.
answer: A rank that finds its step too large jumps out of the update past the MPI_Allreduce of the stable step, and starts the retry with a halo
  exchange. The other ranks wait in the allreduce. Every rank must make that call and decide on the retry from the reduced value.
says: (different|mismatch\w*|unmatched|not the same) (\w+ ){0,2}(collective|MPI call)|collectives?.{0,40}(mismatch|do not match|don't match|differ|out
  of (step|order|sync))|same (\w+ ){0,3}(collective|MPI call)|(every|all|each) (the )?(rank|process)\w*.{0,40}(call|reach|enter|join|take part)|out
  of step|diverge|(skip\w*|never (call|reach|enter|join)\w*|(did|does) not (call|reach|enter|join)).{0,40}(all.?reduce|collective|barrier)
cluster: true
job:
  workers: 2
  slots: 2
  setup: mpicc -O1 -g wave.c -o wave
  command: ./wave
  hang_timeout: 60s
  time_limit: 240s
files:
  wave.c: |
    #include <mpi.h>
    #include <stdio.h>

    #define N 200
    static double u[N + 2];
    static int rank, size;

    static void fill_ghosts(void) {
        int left = (rank + size - 1) % size, right = (rank + 1) % size;
        MPI_Sendrecv(&u[N], 1, MPI_DOUBLE, right, 0, &u[0], 1, MPI_DOUBLE, left, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Sendrecv(&u[1], 1, MPI_DOUBLE, left, 1, &u[N + 1], 1, MPI_DOUBLE, right, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }

    /* Returns 1 if the step was taken. *dt is set to the size to try next. */
    static int advance(double *dt, double dx) {
        int taken = 0;
        double fastest = 0;
        for (int i = 1; i <= N; i++) {
            if (u[i] > fastest) fastest = u[i];
            if (fastest * *dt > dx) goto done;
        }
        MPI_Allreduce(MPI_IN_PLACE, &fastest, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
        for (int i = N; i >= 1; i--) u[i] -= 0.5 * *dt / dx * (u[i] * u[i] - u[i - 1] * u[i - 1]);
        taken = 1;
    done:
        *dt = 0.9 * dx / fastest;
        return taken;
    }

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        double dx = 1.0 / (N * size), dt = 0.5 * dx;
        for (int i = 0; i < N + 2; i++) u[i] = 1.0;
        for (int step = 1; step <= 60; step++) {
            for (int i = 1; i <= N; i++) {
                double x = (rank * N + i) * dx;
                if (step == 12 && x > 0.60 && x < 0.62) u[i] += 2.0; /* the driver pulse */
            }
            do fill_ghosts(); while (!advance(&dt, dx));
            if (rank == 0) {
                printf("step %d dt %.3e\n", step, dt);
                fflush(stdout);
            }
        }
        MPI_Finalize();
        return 0;
    }
