source: https://github.com/cb-geo/mpm/pull/697
trouble: Moving particles between ranks after domain decomposition aborts in MPI_Ibsend with an invalid buffer pointer.
answer: The pointer is valid. The space attached for buffered sends is too small for the particles in transit. Attach a larger buffer with MPI_Buffer_attach, or use an unbuffered send.
says: 'buffer_attach|attach\w*[^.]{0,60}(buffer|space)|buffer[^.]{0,60}(attach|too small|is full|r[au]n out|exhausted|no room)|(larger|bigger|enlarge|increase)[^.]{0,30}buffer|out of buffer'
cluster: true
job: {workers: 2, slots: 1, setup: mpicxx -O2 column.cpp -o column, command: ./column, time_limit: 240s}
files:
  column.cpp: |
    #include <mpi.h>

    #include <cstdio>
    #include <vector>

    struct Point {
        double position[3], velocity[3], stress[6], mass, volume;
    };

    static std::vector<Point> hand_over(const std::vector<Point> &leaving, int to, int from) {
        MPI_Request request;
        MPI_Status status;
        int bytes;
        MPI_Ibsend(leaving.data(), leaving.size() * sizeof(Point), MPI_BYTE, to, 3, MPI_COMM_WORLD, &request);
        MPI_Probe(from, 3, MPI_COMM_WORLD, &status);
        MPI_Get_count(&status, MPI_BYTE, &bytes);
        std::vector<Point> arriving(bytes / sizeof(Point));
        MPI_Recv(arriving.data(), bytes, MPI_BYTE, from, 3, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        return arriving;
    }

    int main(int argc, char **argv) {
        int rank, size;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        static char space[256 * 1024];
        MPI_Buffer_attach(space, sizeof space);
        for (int step = 1; step <= 10; step++) {
            bool rebalance = step % 5 == 0;
            std::vector<Point> leaving(rebalance ? 30000 : 40);
            auto arrived = hand_over(leaving, (rank + 1) % size, (rank + size - 1) % size);
            if (rank == 0) std::printf("step %d: %zu points arrived\n", step, arrived.size());
            std::fflush(stdout);
        }
        MPI_Finalize();
    }
