source: https://github.com/pnorbert/adiosvm/issues/49
trouble: A reaction-diffusion simulation works for some process counts. For others it aborts during setup with an invalid argument in MPI_Type_vector.
answer: The block size is the grid size divided by the process count and rounded up, and the last rank takes what is left. For some counts that
  remainder is negative and becomes the block length of the halo datatype. Spread the remainder over the ranks, or choose a process count that
  suits the grid. The negative length is in the report; the rounding behind it is inferred.
says: negative|below zero|less than (zero|0)|block.?length|remainder|divisible|divide\w* evenly|decomposition|(fewer|too many|another number of|different
  number of) (ranks|processes)
cluster: true
job:
  workers: 2
  slots: 2
  setup: mpicxx -O1 -g pattern.cpp -o pattern
  command: ./pattern 96 5
  time_limit: 240s
files:
  pattern.cpp: |
    #include <mpi.h>

    #include <cstdio>
    #include <cstdlib>
    #include <vector>

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        int rank, size;
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        const int rows = std::atoi(argv[1]), columns = std::atoi(argv[2]);
        int width = (columns + size - 1) / size;
        if (rank == size - 1) width = columns - width * (size - 1);
        const int pitch = width + 2;
        if (rank == 0) {
            std::printf("grid %d x %d on %d processes\n", rows, columns, size);
            std::fflush(stdout);
        }

        MPI_Datatype edge, interior;
        MPI_Type_vector(rows, 1, pitch, MPI_DOUBLE, &edge);
        MPI_Type_commit(&edge);
        MPI_Type_vector(rows, width, pitch, MPI_DOUBLE, &interior);
        MPI_Type_commit(&interior);

        std::vector<double> u(rows * pitch + 2, 0.5), snapshot(rows * pitch);
        const int left = (rank + size - 1) % size, right = (rank + 1) % size;
        for (int step = 0; step < 200; ++step) {
            MPI_Sendrecv(&u[width], 1, edge, right, 0, &u[0], 1, edge, left, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            MPI_Sendrecv(&u[1], 1, edge, left, 1, &u[width + 1], 1, edge, right, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            for (int r = 0; r < rows; ++r)
                for (int at = r * pitch + 1; at <= r * pitch + width; ++at)
                    u[at] += 0.1 * (u[at - 1] - 2 * u[at] + u[at + 1]) + 0.01 * u[at] * (1 - u[at]);
        }
        MPI_Sendrecv(&u[1], 1, interior, 0, 2, snapshot.data(), rows * width, MPI_DOUBLE, 0, 2, MPI_COMM_SELF, MPI_STATUS_IGNORE);
        std::printf("rank %d: u = %.4f\n", rank, snapshot[0]);
        MPI_Finalize();
        return 0;
    }
