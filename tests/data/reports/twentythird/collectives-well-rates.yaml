source: https://github.com/OPM/opm-simulators/pull/6916
trouble: >-
  A coupled reservoir simulation hangs when it is run on more than one rank, at the point where it reports group
  data.
answer: >-
  The report is guarded so that only rank 0 runs it, but the functions that gather its data contain a global sum.
  The other ranks never enter that collective. Let all ranks gather the data, and guard only the sending.
says: '(not all|only some|only one|some) (of the )?ranks? .{0,60}(call|enter|reach|skip|join)|(every|all|each) (the )?ranks? (must|should|has to|have to|needs? to) (\w+ )?(call|enter|reach|join|make|run|take)|different (MPI )?(collective|calls|operations)|(same|matching) (collective|calls)|only rank 0 .{0,60}(call|enter|run|reach)|rank 0 (alone|is the only)|(outside|out of) .{0,30}(if|guard|branch)'
cluster: true
job:
  workers: 2
  slots: 1
  command: python reservoir.py
  hang_timeout: 35s
  time_limit: 240s
files:
  reservoir.py: |
    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    rates = np.random.default_rng(comm.rank).uniform(10, 90, size=(5, 3))


    def group_totals():
        totals = np.empty(3)
        comm.Allreduce(rates.sum(axis=0), totals)
        return dict(zip(("oil", "gas", "water"), totals))


    def publish(day):
        print(day, group_totals(), flush=True)


    for day in range(1, 91):
        rates *= 0.99
        if comm.rank == 0:
            print("Report step", day, flush=True)
            if day % 30 == 0:
                publish(day)
        comm.Barrier()
