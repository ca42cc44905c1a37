source: https://github.com/su2code/SU2/issues/1241
trouble: >-
  A flow solver freezes with no message on exactly four ranks, while other rank counts work.
answer: >-
  The dot product calls MPI_Allreduce only if the rank has halo points. With this partition one rank has none, so it
  skips the Allreduce that the others wait in. All ranks must call it: drop the per-rank condition.
says: '(not all|only some|only one|some) (of the )?ranks? .{0,60}(call|enter|reach|skip|join)|(every|all|each) (the )?ranks? (must|should|has to|have to|needs? to) (\w+ )?(call|enter|reach|join|make|run|take)|different (MPI )?(collective|calls|operations)|(same|matching) (collective|calls)|rank 3 .{0,80}(skip|never|not (call|reach|enter|join)|barrier)'
cluster: true
job:
  workers: 2
  slots: 2
  setup: mpicc -g -O0 -o flow flow.c
  command: mpirun -n 4 ./flow
  on_launcher: true
  hang_timeout: 35s
  time_limit: 240s
files:
  flow.c: |
    #include <mpi.h>
    #include <stdio.h>

    typedef struct { int owned, total; double v[128]; } Field;

    double dot(const Field *a, const Field *b) {
        double part = 0, all;
        for (int i = 0; i < a->owned; i++) part += a->v[i] * b->v[i];
        if (a->total == a->owned) return part;
        MPI_Allreduce(&part, &all, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
        return all;
    }

    int main(int argc, char **argv) {
        int rank, size;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        /* The mesh has two blocks: points 0-71 and points 72-95. */
        int lo = 96 * rank / size, hi = 96 * (rank + 1) / size;
        Field r = {hi - lo, hi - lo + (lo != 0 && lo != 72) + (hi != 72 && hi != 96), {0}};
        if (rank == 0) { puts("Begin solver"); fflush(stdout); }
        for (int it = 1; it <= 20; it++) {
            for (int i = 0; i < r.total; i++) r.v[i] = 1.0 / it;
            double norm = dot(&r, &r);
            MPI_Barrier(MPI_COMM_WORLD);
            if (rank == 0) printf("%3d %e\n", it, norm);
        }
        MPI_Finalize();
        return 0;
    }
