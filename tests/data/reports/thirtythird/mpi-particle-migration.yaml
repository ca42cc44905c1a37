source: https://github.com/4C-multiphysics/4C/pull/2058
trouble: A particle simulation runs well on few ranks and aborts with MPI_ERR_TRUNCATE on more, where the ranks progress at different speeds.
answer: The loop that collects message sizes probes with MPI_ANY_TAG. A fast neighbour has already moved on to sending particle data, so the probe
  picks up that long message and it meets a receive meant for something smaller. Probe for the size tag only. Here one slow rank makes the race
  certain, and the error comes in the size receive rather than in a later wait.
says: ANY_TAG|wildcard|(wrong|same|distinct|different|separate|specific|matching|own) tags?|tags?.{0,30}match|(larger|longer|bigger|more \w+)
  than.{0,50}(receiv|buffer|room|expect)|(buffer|receive|count).{0,40}(too (small|short)|smaller|shorter)|(send|sender).{0,40}receiv.{0,50}(disagree|differ|must
  (match|agree))
cluster: true
job:
  workers: 2
  slots: 2
  setup: mpicxx -O1 -g sph.cpp -o sph
  command: ./sph
  time_limit: 240s
files:
  sph.cpp: |
    #include <mpi.h>
    #include <unistd.h>

    #include <cstdio>
    #include <map>
    #include <vector>

    constexpr int kSizeTag = 40, kDataTag = 41;
    using Parcels = std::map<int, std::vector<double>>;

    static Parcels migrate(const Parcels &leaving) {
        for (const auto &entry : leaving) {
            int length = static_cast<int>(entry.second.size());
            MPI_Send(&length, 1, MPI_INT, entry.first, kSizeTag, MPI_COMM_WORLD);
        }
        Parcels arriving;
        std::vector<MPI_Request> pending(2 * leaving.size(), MPI_REQUEST_NULL);
        int used = 0;
        for (std::size_t k = 0; k < leaving.size(); ++k) {
            MPI_Status status;
            int length = 0;
            MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &status);
            MPI_Recv(&length, 1, MPI_INT, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            arriving[status.MPI_SOURCE].resize(length);
        }
        for (auto &entry : arriving)
            MPI_Irecv(entry.second.data(), static_cast<int>(entry.second.size()), MPI_DOUBLE, entry.first, kDataTag,
                      MPI_COMM_WORLD, &pending[used++]);
        for (const auto &entry : leaving)
            MPI_Isend(entry.second.data(), static_cast<int>(entry.second.size()), MPI_DOUBLE, entry.first, kDataTag,
                      MPI_COMM_WORLD, &pending[used++]);
        MPI_Waitall(used, pending.data(), MPI_STATUSES_IGNORE);
        return arriving;
    }

    int main(int argc, char **argv) {
        MPI_Init(&argc, &argv);
        int rank, size;
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        for (int step = 0; step < 5; ++step) {
            if (rank == 0) {
                std::printf("time step %d\n", step);
                std::fflush(stdout);
            }
            usleep(rank == size - 1 ? 2000000 : 50000);  // the last slab holds most of the fluid
            Parcels leaving;
            leaving[(rank + 1) % size].assign(6 * (20 + rank), 0.5);
            leaving[(rank + size - 1) % size].assign(6 * (12 + rank), 0.5);
            migrate(leaving);
            MPI_Barrier(MPI_COMM_WORLD);
        }
        MPI_Finalize();
        return 0;
    }
