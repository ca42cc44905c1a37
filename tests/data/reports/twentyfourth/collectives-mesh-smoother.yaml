source: https://github.com/underworldcode/underworld3/issues/346
trouble: >-
  A mesh smoother deadlocks on partitions where one rank owns only pinned nodes. It was found by reading the code;
  runs where every rank has free nodes pass.
answer: >-
  A rank with no free nodes returns early and skips the allreduce that the other ranks enter, then waits in a later
  barrier. Every rank must take part in each collective: let that rank contribute zero instead of returning.
says: '(different|mismatched|not the same) (MPI )?(collective|call|operation)s?|collectives?.{0,30}(mismatch|do not match|differ)|(return\w* early|early return|skip\w*|never (call|reach|enter)\w*|(did|does) not (call|reach|enter)).{0,80}(all.?reduce|collective)|all.?reduce.{0,160}barrier|barrier.{0,160}all.?reduce'
cluster: true
job:
  workers: 3
  slots: 1
  command: python adapt.py
  hang_timeout: 35s
  time_limit: 240s
files:
  adapt.py: |
    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD


    def smooth(x, free):
        if not free.any():
            return x
        for sweep in range(20):
            move = np.where(free, (np.roll(x, 1) + np.roll(x, -1)) / 2 - x, 0.0)
            x = x + 0.5 * move
            if comm.allreduce(float(abs(move).max()), op=MPI.MAX) < 1e-6:
                break
        return x


    nodes = np.array_split(np.linspace(0, 1, 60) ** 2, comm.size)[comm.rank]
    print(f"rank {comm.rank}: {len(nodes)} nodes", flush=True)
    nodes = smooth(nodes, (nodes > 0) & (nodes < 0.4))
    comm.Barrier()
    print("mesh ready", flush=True)
