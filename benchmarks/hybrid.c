/* Smooths a field that is split among the ranks, with threads, and prints the seconds that this took. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { POINTS = 1 << 17, SWEEPS = 20000 };

int main(int argc, char **argv) {
    int rank, size, provided;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int own = POINTS / size, before = (rank + size - 1) % size, after = (rank + 1) % size;
    double *old = calloc(own + 2, sizeof *old), *new = calloc(own + 2, sizeof *new);
    for (int i = 1; i <= own; i++) old[i] = 1 + i % 7;
    MPI_Barrier(MPI_COMM_WORLD);
    double began = MPI_Wtime();
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        MPI_Sendrecv(old + 1, 1, MPI_DOUBLE, before, 0, old + own + 1, 1, MPI_DOUBLE, after, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Sendrecv(old + own, 1, MPI_DOUBLE, after, 1, old, 1, MPI_DOUBLE, before, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
#pragma omp parallel for
        for (int i = 1; i <= own; i++) new[i] = (old[i - 1] + old[i] + old[i + 1]) / 3;
        double *swapped = old;
        old = new, new = swapped;
    }
    if (!rank) printf("%f\n", MPI_Wtime() - began);
    return MPI_Finalize();
}
