source: https://github.com/IAS-Astrophysics/athenak/issues/572
trouble: A run with a wall-clock budget should write a restart file and quit when the time is up. Instead it goes silent at that moment and stays
  until it is killed.
answer: Each rank tests its own timer, and the timers started at different moments. Some ranks leave the loop and enter the collectives of the
  final output while another takes one more cycle and waits in the time-step allreduce. Read the clock on one rank and broadcast it, so all ranks
  stop at the same cycle.
says: (different|mismatch\w*|unmatched|not the same) (\w+ ){0,2}(collective|MPI call)|collectives?.{0,40}(mismatch|do not match|don't match|differ|out
  of (step|order|sync))|same (\w+ ){0,3}(collective|MPI call)|(every|all|each) (the )?(rank|process)\w*.{0,40}(call|reach|enter|join|take part)|out
  of step|diverge|(skip\w*|never (call|reach|enter|join)\w*|(did|does) not (call|reach|enter|join)).{0,40}(all.?reduce|collective|barrier)|(same|different)
  number of (step|iteration|cycle)|(left|leaves?|exit\w*) the loop|broadcast.{0,40}(clock|time|decision)
cluster: true
job:
  workers: 2
  slots: 2
  setup: mpicxx -O1 -g disk.cpp -o disk
  command: ./disk 6
  hang_timeout: 60s
  time_limit: 240s
files:
  disk.cpp: |
    #include <mpi.h>

    #include <chrono>
    #include <cstdio>
    #include <cstdlib>
    #include <thread>
    #include <vector>

    static void busy(int ms) { std::this_thread::sleep_for(std::chrono::milliseconds(ms)); }

    static void write_restart(const std::vector<double> &density, int rank, int size) {
        MPI_Barrier(MPI_COMM_WORLD);
        int n = static_cast<int>(density.size());
        std::vector<double> all(density.size() * size);
        MPI_Gather(density.data(), n, MPI_DOUBLE, all.data(), n, MPI_DOUBLE, 0, MPI_COMM_WORLD);
        if (rank != 0) return;
        if (std::FILE *out = std::fopen("disk.rst", "wb")) {
            std::fwrite(all.data(), sizeof(double), all.size(), out);
            std::fclose(out);
        }
    }

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        int rank, size;
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        const double budget = std::atof(argv[1]);
        std::vector<double> density(4096, 1.0);
        if (rank == 0) busy(2000);  // stands for writing the mesh report

        const double started = MPI_Wtime();
        for (int cycle = 0; cycle < 100000 && MPI_Wtime() - started < budget; ++cycle) {
            double dt = 1e-3 / density[0];
            MPI_Allreduce(MPI_IN_PLACE, &dt, 1, MPI_DOUBLE, MPI_MIN, MPI_COMM_WORLD);
            for (double &cell : density) cell *= 1.0 - 0.1 * dt;
            busy(50);  // stands for the flux update
            if (rank == 0 && cycle % 10 == 0) {
                std::printf("cycle=%d dt=%.4e\n", cycle, dt);
                std::fflush(stdout);
            }
        }
        write_restart(density, rank, size);
        MPI_Finalize();
        return 0;
    }
