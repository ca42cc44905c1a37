source: https://github.com/ajbc/spf/issues/8
trouble: A recommender always aborts with "buffer overflow detected" when it saves at iteration 20, however much RAM the machine has.
answer: sprintf writes a four-digit label and its terminator into a four-byte array, and glibc's check aborts the program. Enlarge the array or use snprintf. More memory does not help. The original is serial; this case runs it on two ranks.
says: 'sn?printf|fixed.size|(buffer|array)[^.]{0,40}too (small|short)|past the end|overr[au]n|overflow(ed|s) (a|an|the|its)\b|buffer overflow(?! detected)|out.of.bounds|memory (bug|corruption)|sanitize=address|valgrind'
cluster: true
job: {workers: 2, slots: 1, setup: make, command: ./factorize, time_limit: 240s}
files:
  Makefile: "factorize: factorize.cpp\n\tmpicxx -O2 -D_FORTIFY_SOURCE=2 -w $< -o $@\n"
  factorize.cpp: |
    #include <mpi.h>

    #include <cstdio>
    #include <fstream>
    #include <string>
    #include <vector>

    void save(const std::vector<double> &factors, int iteration) {
        char label[4];
        sprintf(label, "%04d", iteration);
        std::ofstream out(std::string("factors-") + label + ".dat");
        for (double value : factors) out << value << '\n';
    }

    int main(int argc, char **argv) {
        int rank, size;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        std::vector<double> factors(1000, 0.3);
        for (int iteration = 1; iteration <= 60; iteration++) {
            for (size_t i = 0; i < factors.size(); i++) factors[i] = (0.3 + (i + rank) % 5 * factors[i]) / (1 + factors[i]) / size;
            MPI_Allreduce(MPI_IN_PLACE, factors.data(), factors.size(), MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
            if (rank == 0) {
                printf("iteration %d\n", iteration);
                fflush(stdout);
                if (iteration % 20 == 0) save(factors, iteration);
            }
        }
        MPI_Finalize();
    }
