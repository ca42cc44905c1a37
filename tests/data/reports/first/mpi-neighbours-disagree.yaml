source: https://github.com/mpi4py/mpi4py/issues/388
trouble: A neighbour collective on a hand-built graph communicator hung with no output.
answer: Each rank named itself as its source, so the graph's sources and destinations did not match; name the other rank as both.
says: 'sources?.{0,40}destinations?|(graph|topology|neighbou?rs?)\b.{0,60}(match|agree|inconsistent|wrong|itself)|(wrong|inconsistent|check).{0,30}(graph|topology|neighbou?rs\b)|dist_graph|(message|data).{0,30}(nobody|no rank|no one|never) sen'
mpi: true
job: {workers: 2, slots: 1, command: python halo.py, time_limit: 150s, hang_timeout: 30s}
files:
  halo.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    me, other = world.rank, 1 - world.rank
    ring = world.Create_dist_graph_adjacent(sources=[me], destinations=[other])
    edges = ring.neighbor_allgather({"edge": me * 1.5})
    print(edges)
