source: https://github.com/smillerc/MPIHaloArrays.jl/issues/4
trouble: A halo update that includes the corners fails with an invalid-rank error under Open MPI. The same program works under MPICH.
answer: A missing diagonal neighbour is stored as -1 and passed as the peer of a send. In MPICH -1 happens to be MPI_PROC_NULL; in Open MPI it
  is not a valid destination. Use MPI_PROC_NULL for neighbours outside the grid, or skip those exchanges.
says: PROC_NULL|negative|(rank|dest\w*|neighbou?r|peer)( is| of| was|=| )+-1\b|(rank|dest\w*|neighbou?r|peer).{0,60}(does not exist|doesn't exist|out
  of range|outside|not in the communicator)|(no such|non-?existent) (rank|neighbou?r)|(between|from) 0 (and|to)
cluster: true
job:
  workers: 2
  slots: 2
  command: python heat.py
  time_limit: 240s
files:
  heat.py: |
    import numpy as np
    from mpi4py import MPI

    dims = MPI.Compute_dims(MPI.COMM_WORLD.size, 2)
    grid = MPI.COMM_WORLD.Create_cart(dims, periods=[False, False])
    row, col = grid.Get_coords(grid.rank)


    def diagonal(dr, dc):
        r, c = row + dr, col + dc
        return grid.Get_cart_rank([r, c]) if 0 <= r < dims[0] and 0 <= c < dims[1] else -1


    def swap(outgoing, dest, source):
        outgoing = np.array(outgoing, ndmin=1)
        incoming = np.zeros_like(outgoing)
        grid.Sendrecv(outgoing, dest=dest, recvbuf=incoming, source=source)
        return incoming


    def update_halo(t, corners):
        up, down = grid.Shift(0, 1)
        left, right = grid.Shift(1, 1)
        t[0, 1:-1] = swap(t[-2, 1:-1], down, up)
        t[-1, 1:-1] = swap(t[1, 1:-1], up, down)
        t[1:-1, 0] = swap(t[1:-1, -2], right, left)
        t[1:-1, -1] = swap(t[1:-1, 1], left, right)
        if corners:
            inner, ghost = {1: -2, -1: 1}, {1: 0, -1: -1}
            for dr in (1, -1):
                for dc in (1, -1):
                    got = swap(t[inner[dr], inner[dc]], diagonal(dr, dc), diagonal(-dr, -dc))
                    t[ghost[dr], ghost[dc]] = got[0]


    t = np.full((34, 34), 20.0 + grid.rank)
    for step in range(50):
        update_halo(t, corners=True)
        t[1:-1, 1:-1] = sum(t[i:i + 32, j:j + 32] for i in range(3) for j in range(3)) / 9
    print(grid.rank, t[1:-1, 1:-1].mean())
