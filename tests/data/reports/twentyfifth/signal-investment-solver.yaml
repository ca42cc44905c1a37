source: https://github.com/AntaresSimulatorTeam/antares-xpansion/pull/1298
trouble: >-
  A solver started with mpirun -np 2 and nothing after its name dies with a segmentation fault.
answer: >-
  The options file was left off the command line, and only rank 0 checks the argument count, so the other ranks pass
  a null argv[1] to strlen. Give the file, and check argc on every rank.
says: 'argv|argc|null pointer|pointer.{0,20}null|(missing|without|no) (\w+ ){0,2}(command.line )?argument'
cluster: true
job:
  workers: 2
  slots: 1
  command: mpirun -np 2 ./benders
  on_launcher: true
  setup: mpicc -g -O0 -o benders benders.c
  time_limit: 240s
files:
  benders.c: |
    #include <mpi.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>

    static void solve(const char *options) {
        size_t n = strlen(options);
        printf("reading %.*s\n", (int)n, options);
    }

    int main(int argc, char **argv) {
        int me;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &me);
        if (me == 0 && argc < 2) {
            fprintf(stderr, "usage: %s <options_file>\n", argv[0]);
            MPI_Finalize();
            exit(1);
        }
        solve(argv[1]);
        MPI_Finalize();
        return 0;
    }
