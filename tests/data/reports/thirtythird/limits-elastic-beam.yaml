source: https://github.com/mfem/mfem/issues/3424
trouble: An elasticity example is run under mpirun on a mesh that the user made. It prints a very large number of unknowns, and during matrix
  assembly a rank exits on signal 9 with no error of its own.
answer: Assembly of a problem this large needs more memory than the ranks may use, and the kernel kills one. Refine the mesh less, or give the
  job more memory or more nodes. The reporter suspected this, and it is inferred from the problem size. Here the bound is the memory limit of
  the pod.
says: out of memory|out-of-memory|\bOOM|memory limit|more memory|(exceed|over|rais|increas|ran out)\w*.{0,40}memory
cluster: true
job:
  workers: 2
  slots: 2
  setup: mpicxx -O1 -g beam.cpp -o beam
  command: ./beam 3
  memory: 400Mi
  time_limit: 240s
files:
  beam.cpp: |
    #include <mpi.h>

    #include <cstdio>
    #include <cstdlib>
    #include <deque>

    struct Entry { int row, column; double value; };

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        int rank, size;
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        const int refinements = std::atoi(argv[1]);
        const long elements = 320L << (3 * refinements);
        if (rank == 0) {
            std::printf("elements: %ld, unknowns: %ld\nassembling the stiffness matrix\n", elements, 3 * elements);
            std::fflush(stdout);
        }
        std::deque<Entry> matrix;
        for (long e = rank; e < elements; e += size)
            for (int i = 0; i < 24; ++i)
                for (int j = 0; j < 24; ++j)
                    matrix.push_back({static_cast<int>(3 * e + i), static_cast<int>(3 * e + j), i == j ? 2.0 : -0.08});
        long entries = static_cast<long>(matrix.size());
        MPI_Allreduce(MPI_IN_PLACE, &entries, 1, MPI_LONG, MPI_SUM, MPI_COMM_WORLD);
        if (rank == 0) std::printf("done: %ld entries\n", entries);
        MPI_Finalize();
        return 0;
    }
