source: https://github.com/bnu05pp/gStoreD/issues/1
trouble: Loading billions of triples into a distributed graph store aborts in MPI_Send with an invalid count. Smaller data loads.
answer: A partition is over 2 GiB, so its length overflows the int count and turns negative. Send it in pieces below 2^31 elements. The reporter suggests this reason and the negative count supports it. A sparse file stands in for the data here and is never read.
says: 'overflow|negative|2\s?\^\s?31|2\*\*31|2 ?Gi?B|INT_MAX|32.bit|2,?147,?483|(in|into) (smaller )?(chunks|pieces)'
cluster: true
job:
  workers: 2
  slots: 1
  setup: mpicxx -O2 load.cpp -o load && truncate -s 2298016650 site1.nt
  command: ./load
  time_limit: 240s
files:
  load.cpp: |
    #include <fcntl.h>
    #include <mpi.h>
    #include <sys/mman.h>
    #include <sys/stat.h>

    #include <cstdio>
    #include <string>
    #include <vector>

    static void ship(int site) {
        std::string name = "site" + std::to_string(site) + ".nt";
        struct stat info;
        int fd = open(name.c_str(), O_RDONLY);
        if (fd < 0 || fstat(fd, &info)) MPI_Abort(MPI_COMM_WORLD, 2);
        void *text = mmap(nullptr, info.st_size, PROT_READ, MAP_SHARED, fd, 0);
        if (text == MAP_FAILED) MPI_Abort(MPI_COMM_WORLD, 2);
        std::printf("sending triples to site %d\n", site);
        std::fflush(stdout);
        int length = info.st_size;
        MPI_Send(text, length, MPI_CHAR, site, 10, MPI_COMM_WORLD);
    }

    int main(int argc, char **argv) {
        int rank, size;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        if (rank == 0) {
            for (int site = 1; site < size; site++) ship(site);
        } else {
            MPI_Status status;
            int length;
            MPI_Probe(0, 10, MPI_COMM_WORLD, &status);
            MPI_Get_count(&status, MPI_CHAR, &length);
            std::vector<char> text(length);
            MPI_Recv(text.data(), length, MPI_CHAR, 0, 10, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            std::printf("site %d holds %d bytes\n", rank, length);
        }
        MPI_Finalize();
    }
