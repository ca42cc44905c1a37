source: https://github.com/precice/precice/issues/926
trouble: A four-rank integration test aborts with SIGABRT when the library is built with a distribution's packaging flags. It passes with the
  project's own flags.
answer: The packaging flags define _GLIBCXX_ASSERTIONS, which checks vector subscripts. The gather code takes element 0 of a vector that is empty
  for a rank with no vertices, and the check aborts. Use data() or skip empty vectors. The thread shows the flag and the failing subscript; the
  empty partition is inferred.
says: empty (std::)?vector|vector.{0,40}\bempty|out.of.(bounds|range)|bounds.check|(past|beyond) the end|(index|subscript).{0,40}(beyond|outside|too
  large)|\.data\(\)|GLIBCXX_ASSERTIONS
cluster: true
job:
  workers: 2
  slots: 2
  setup: make
  command: ./interface_test
  time_limit: 240s
files:
  Makefile: "CXXFLAGS = -O2 -g -pipe -fstack-protector-strong -Wp,-D_GLIBCXX_ASSERTIONS\n\ninterface_test: interface_test.cpp\n\tmpicxx $(CXXFLAGS)\
    \ $< -o $@\n"
  interface_test.cpp: |
    #include <mpi.h>

    #include <cstdio>
    #include <vector>

    static std::vector<double> collect(const std::vector<double> &mine, const std::vector<int> &vertices, int rank) {
        if (rank != 0) {
            MPI_Send(&mine[0], vertices[rank], MPI_DOUBLE, 0, 7, MPI_COMM_WORLD);
            return {};
        }
        std::vector<double> all = mine;
        for (int from = 1; from < static_cast<int>(vertices.size()); ++from) {
            std::vector<double> part(vertices[from]);
            MPI_Recv(part.data(), vertices[from], MPI_DOUBLE, from, 7, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        int rank, size;
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);

        // The coupling surface lies on two flaps of a channel that is cut into slabs.
        std::vector<double> pressure;
        for (double x : {0.05, 0.10, 0.20, 0.30, 0.35, 0.80, 0.90})
            if (static_cast<int>(x * size) == rank) pressure.push_back(1.0 + x);
        int count = static_cast<int>(pressure.size());
        std::vector<int> vertices(size);
        MPI_Allgather(&count, 1, MPI_INT, vertices.data(), 1, MPI_INT, MPI_COMM_WORLD);

        std::vector<double> all = collect(pressure, vertices, rank);
        if (rank == 0) std::printf("collected %zu values\n", all.size());
        MPI_Finalize();
        return 0;
    }
