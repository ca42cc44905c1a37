source: https://github.com/boostorg/mpi/pull/20
trouble: >-
  A program builds a Cartesian grid with fewer cells than ranks and then asks for the topology. It aborts in
  MPI_Topo_test with MPI_ERR_COMM.
answer: >-
  MPI_Cart_create gives the leftover ranks MPI_COMM_NULL, which MPI_Topo_test does not accept. Test for
  MPI_COMM_NULL first, or size the grid to the number of ranks.
says: 'COMM_NULL|null communicator|left ?over (rank|process)|(outside|left out of|not (part of|in)) the .{0,15}(grid|communicator)|grid .{0,40}(smaller|fewer)'
cluster: true
job:
  workers: 3
  slots: 1
  command: "./grid"
  setup: "mpicc -o grid grid.c"
  time_limit: "240s"
files:
  grid.c: |
    #include <mpi.h>
    #include <stdio.h>

    int main(int argc, char **argv) {
        int me, kind, shape[2] = {2, 1}, wrap[2] = {1, 0};
        MPI_Comm mesh;
        MPI_Init(&argc, &argv);
        MPI_Comm_rank(MPI_COMM_WORLD, &me);
        MPI_Cart_create(MPI_COMM_WORLD, 2, shape, wrap, 0, &mesh);
        MPI_Topo_test(mesh, &kind);
        printf("rank %d: %s\n", me, kind == MPI_CART ? "cartesian" : "other");
        MPI_Barrier(MPI_COMM_WORLD);
        MPI_Finalize();
        return 0;
    }
