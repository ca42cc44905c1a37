source: https://github.com/open-mpi/ompi/issues/10955
trouble: With the transports restricted in order to use InfiniBand, two ranks on the same host could not reach each other.
answer: The btl setting leaves no usable transport but self; allow shared memory or TCP, or drop the setting.
says: '\bbtl\b.{0,120}(\bsm\b|vader|\btcp\b|unset|remove|drop|exclud|restrict|leaves|only self)|(unset|remove|drop|check|widen).{0,40}btl|OMPI_MCA_btl\b|--mca btl|no (usable |common |working )?transport'
mpi: true
job: {workers: 2, slots: 1, command: python ring.py, env: {OMPI_MCA_pml: ob1, OMPI_MCA_btl: "^tcp,sm"}, hang_timeout: 30s, time_limit: 150s}
files:
  ring.py: |
    from mpi4py import MPI
    world = MPI.COMM_WORLD
    token = world.sendrecv(world.rank, dest=(world.rank + 1) % world.size)
    print(world.rank, "got", token)
