source: https://github.com/dealii/dealii/issues/12724
trouble: A parallel run deadlocks when particles are inserted and some process has none to insert.
answer: The rank with no new particles returns early and skips the MPI_Allreduce that updates the global count. The others wait in it while that rank waits in the next barrier. Remove the early return so that every rank makes the same collective calls.
says: '(different|mismatch\w*|not the same) (MPI )?(collective|call|operation)|collectives? (\w+ )?(differ|mismatch|do not match)|same (collective|calls?|order|sequence)|(every|each|all) ranks? (must|has to|have to|should|needs? to) (call|make|reach|enter|join)|skip\w*[^.]{0,60}(allreduce|collective)|return\w* early|early return|allreduce[^\n]{0,200}barrier|barrier[^\n]{0,200}allreduce'
cluster: true
job: {workers: 2, slots: 2, setup: mpicxx -O1 -g tracers.cpp -o tracers, command: ./tracers, hang_timeout: 60s, time_limit: 240s}
files:
  tracers.cpp: |
    #include <mpi.h>

    #include <cstdio>
    #include <vector>

    struct Tracers {
        std::vector<double> x;
        long total = 0;

        void recount() {
            long mine = x.size();
            MPI_Allreduce(&mine, &total, 1, MPI_LONG, MPI_SUM, MPI_COMM_WORLD);
        }

        void add(const std::vector<double> &points) {
            if (points.empty()) return;
            x.insert(x.end(), points.begin(), points.end());
            recount();
        }
    };

    int main(int argc, char **argv) {
        int rank, size;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        Tracers tracers;
        for (int step = 0; step < 8; step++) {
            double width = 1.0 - 0.1 * step;
            std::vector<double> seeds;
            for (int i = 0; i < 400; i++) {
                double position = width * (i + 0.5) / 400;
                if (int(position * size) == rank) seeds.push_back(position);
            }
            tracers.add(seeds);
            MPI_Barrier(MPI_COMM_WORLD);
            if (rank == 0) std::printf("step %d: %ld tracers\n", step, tracers.total);
            std::fflush(stdout);
        }
        MPI_Finalize();
    }
