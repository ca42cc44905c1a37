source: https://github.com/cfdemons/LUMA/issues/12
trouble: The solver compiles, then aborts in MPI_Cart_create when started on 4 ranks.
answer: The process grid is fixed at compile time as 4 x 2, which needs 8 ranks, and the job has 4. Run on 8 ranks, or change the header to 2 x 2 and rebuild.
says: '(grid|topology|dims|dimensions|decomposition)[^\n]{0,140}(ranks|processes|communicator.s size)|(number of (ranks|processes)|rank count|(more|fewer|\d+) (ranks|processes))[^.]{0,120}(grid|topology|dims|dimensions|decomposition)|needs? (8|eight|more) (ranks|processes)'
cluster: true
job: {workers: 2, slots: 2, setup: mpicxx -O2 lattice.cpp -o lattice, command: ./lattice, time_limit: 240s}
files:
  settings.h: |
    #pragma once
    constexpr int BLOCKS_X = 4;
    constexpr int BLOCKS_Y = 2;
    constexpr int SITES = 64;
    constexpr int STEPS = 200;
  lattice.cpp: |
    #include <mpi.h>

    #include <cstdio>
    #include <vector>

    #include "settings.h"

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        int blocks[2] = {BLOCKS_X, BLOCKS_Y}, periodic[2] = {1, 1}, rank, west, east;
        MPI_Comm lattice;
        MPI_Cart_create(MPI_COMM_WORLD, 2, blocks, periodic, 1, &lattice);
        MPI_Comm_rank(lattice, &rank);
        MPI_Cart_shift(lattice, 0, 1, &west, &east);
        std::vector<double> edge(SITES * 9, 1.0 / 9);
        for (int step = 0; step < STEPS; step++) {
            for (double &f : edge) f += 0.6 * (1.0 / 9 - f);
            MPI_Sendrecv_replace(edge.data(), edge.size(), MPI_DOUBLE, east, 0, west, 0, lattice, MPI_STATUS_IGNORE);
        }
        if (rank == 0) std::puts("simulation finished");
        MPI_Finalize();
    }
