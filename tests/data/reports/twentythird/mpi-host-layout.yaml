source: https://github.com/dash-project/dash/pull/90
trouble: >-
  A runtime library aborts at start-up on ranks 2 and 3 of four, with 'Invalid root' from MPI_Bcast.
answer: >-
  The broadcast runs on a communicator of one host's two ranks, but its root is the leader's world rank, 2, which is
  outside that communicator. Give the root as a rank within the sub-communicator. The excerpt shows the error and
  its stack only, so this is inferred.
says: 'root.{0,120}(world rank|global rank|sub-?communicator|outside|out of range|(less|smaller) than|below|between 0|within|from 0 to|not a rank|does not exist)|translate_ranks'
cluster: true
job:
  workers: 2
  slots: 2
  setup: mpicc -g -o layout layout.c
  command: ./layout
  time_limit: 240s
files:
  layout.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <unistd.h>

    int main(int argc, char **argv) {
        int unit;
        char description[280] = "";
        MPI_Comm team;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &unit);
        int leader = unit - unit % 2;
        MPI_Comm_split(MPI_COMM_WORLD, leader, unit, &team);
        if (unit == leader) gethostname(description, sizeof description);
        MPI_Bcast(description, sizeof description, MPI_BYTE, leader, team);
        MPI_Barrier(MPI_COMM_WORLD);
        printf("unit %d is on %s\n", unit, description);
        MPI_Finalize();
        return 0;
    }
