source: https://github.com/open-mpi/ompi/issues/1501
trouble: The user limited Open MPI to a list of transports, and the job crashed when the ranks first talked.
answer: No transport in the btl list joins the two ranks; add one that does, such as tcp, or leave the list unset.
says: 'MCA_btl\b|mca btl\b|\bbtls?\b.{0,60}(setting|list|param|variable|only|restrict|limit|unset|\btcp\b)|(no|add a|allow a) (usable |common )?(transport|btl)|transports?.{0,40}(list|restrict|limit|exclud)'
mpi: true
job: {workers: 2, slots: 1, command: python total.py, env: {OMPI_MCA_pml: ob1, OMPI_MCA_btl: self}, hang_timeout: 30s, time_limit: 150s}
files:
  total.py: |
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    print("ranks:", world.size, flush=True)
    print("total", world.allreduce(world.rank + 1), flush=True)
