source: https://github.com/salilab/imp/issues/758
trouble: >-
  After an update, replica exchange aborts after its first frame with MPI_ERR_TRUNCATE in MPI_Recv.
answer: >-
  The message is larger than the receive buffer: the sender passes more values than the receiver asks for. Make the
  counts match, or size the buffer with MPI_Probe. The excerpt shows only the error, so this is inferred.
says: '(larger|longer|bigger|more \w+) than .{0,40}(buffer|receiv|room|count)|(buffer|count).{0,40}(too (small|short)|smaller|shorter)|(counts?|sizes?|lengths?) .{0,30}(match|differ|agree)|MPI_Probe|same (count|size|length)'
cluster: true
job:
  workers: 2
  slots: 1
  command: "./rex"
  setup: "mpicc -o rex rex.c"
  time_limit: "240s"
files:
  rex.c: |
    #include <mpi.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
        int me;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &me);
        double state[3] = {1.0 + me, -40.0, 0.5}, peer[2];
        for (int frame = 0; frame < 10; frame++) {
            MPI_Request sent;
            state[1] -= 0.3 / state[0];
            printf("frame %d score %.2f\n", frame, state[1]);
            fflush(stdout);
            MPI_Isend(state, sizeof state / sizeof *state, MPI_DOUBLE, me ^ 1, frame, MPI_COMM_WORLD, &sent);
            MPI_Recv(peer, 2, MPI_DOUBLE, me ^ 1, frame, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            MPI_Wait(&sent, MPI_STATUS_IGNORE);
            state[0] = peer[0];
        }
        MPI_Finalize();
        return 0;
    }
