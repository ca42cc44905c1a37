source: https://github.com/dftbplus/dftbplus/issues/1809
trouble: >-
  A molecular dynamics driver that sets up and tears down a calculator at each step aborts after about 65,000 steps
  with MPI_ERR_INTERN while splitting a communicator.
answer: >-
  Each step leaks one communicator, because the teardown never frees the per-node one, and Open MPI runs out of
  context IDs. Call MPI_Comm_free on it too.
says: 'Comm_free|leak\w* .{0,30}communicator|communicators? .{0,40}(leak|(never|not) freed)|too many communicators|(out of|exhaust\w*|used up) .{0,20}(communicator|context)|free (the|each|every|them|unused) .{0,20}communicator'
cluster: true
job:
  workers: 1
  slots: 2
  command: "./md"
  setup: "mpicc -O2 -o md md.c"
  memory: "2Gi"
  time_limit: "240s"
files:
  md.c: |
    #include <mpi.h>
    #include <stdio.h>

    struct calculator { MPI_Comm group, node; };

    static void open_calculator(struct calculator *c, int me) {
        MPI_Comm_split(MPI_COMM_WORLD, 0, me, &c->group);
        MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, me, MPI_INFO_NULL, &c->node);
    }

    static void close_calculator(struct calculator *c) { MPI_Comm_free(&c->group); }

    int main(int argc, char **argv) {
        int me;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &me);
        for (int step = 0; step < 70000; step++) {
            struct calculator c;
            double part = 1.0 / (1 + step + me), energy;
            open_calculator(&c, me);
            MPI_Allreduce(&part, &energy, 1, MPI_DOUBLE, MPI_SUM, c.group);
            close_calculator(&c);
            if (me == 0 && step % 10000 == 0) {
                printf("step %d energy %g\n", step, energy);
                fflush(stdout);
            }
        }
        MPI_Finalize();
        return 0;
    }
