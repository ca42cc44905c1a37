source: https://github.com/3dem/relion/issues/857
trouble: >-
  An MPI image-processing job aborts with signal 6 and a buffer overflow message while it draws its summary plots.
answer: >-
  The code formats axis labels with sprintf into a small fixed array, and an extreme value writes past the end of
  it, so glibc aborts the process. Use snprintf or a larger buffer. This is the reporter's own diagnosis; the
  excerpt stops before a reply, so the fix is inferred.
says: 'sn?printf|(past|beyond) (the end|a buffer|an array|its buffer)|overr[au]n|out.of.bounds|(buffer|array).{0,30}too (small|short)|(larger|bigger) (buffer|array)|overflow(ed|s) (a|an|its|the) '
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicc -g -O2 -D_FORTIFY_SOURCE=2 -o fit_defocus fit_defocus.c
  command: ./fit_defocus
  time_limit: 240s
files:
  fit_defocus.c: |
    #include <mpi.h>
    #include <stdio.h>

    void draw_axis(FILE *out, double top) {
        char label[20];
        for (int tick = 0; tick <= 5; tick++) {
            sprintf(label, "%.3f", top * tick / 5);
            fprintf(out, "(%s) show\n", label);
        }
    }

    int main(int argc, char **argv) {
        int rank, size;
        double worst = 0, top;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        for (int image = rank; image < 40; image += size) {
            double resolution = 4.0 / ((image - 17) * (image - 17) + 1e-24);
            if (resolution > worst) worst = resolution;
        }
        MPI_Reduce(&worst, &top, 1, MPI_DOUBLE, MPI_MAX, 0, MPI_COMM_WORLD);
        if (rank == 0) {
            puts("Fitted 40 micrographs, writing plots");
            fflush(stdout);
            FILE *out = fopen("summary.eps", "w");
            draw_axis(out, top);
            fclose(out);
        }
        MPI_Finalize();
        return 0;
    }
