source: https://github.com/matex-org/matex/issues/8
trouble: >-
  Data-parallel training stops with "message truncated" in the Allreduce that sums the gradients (1536 bytes
  received, 1024 expected).
answer: >-
  The ranks pass arrays of different sizes to the same Allreduce, because they reduce the layers in different
  orders. Make every rank reduce the same tensors, with the same count and type, in the same order. The excerpt
  stops before an answer, so this is inferred.
says: '(different|differing|unequal|mismatch\w*|same|equal|matching) (\w+ )?(sizes?|counts?|lengths?|shapes?|orders?|number of elements)|(sizes?|counts?|lengths?|shapes?).{0,40}(differ|disagree|mismatch|(not|n''t|must) match)|(larger|longer|bigger|more \w+) than.{0,40}(buffer|receiv|expect)|buffer.{0,30}(too small|smaller)'
cluster: true
job:
  workers: 2
  slots: 1
  command: python train.py
  hang_timeout: 35s
  time_limit: 240s
files:
  train.py: |
    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    rng = np.random.default_rng(comm.rank)
    weights = {"conv2": np.zeros(256, "f4"), "conv3": np.zeros(384, "f4")}
    names = list(weights)
    for step in range(6):
        start = (step * comm.rank) % len(names)
        for name in names[start:] + names[:start]:
            grad = rng.normal(size=weights[name].shape).astype("f4")
            comm.Allreduce(MPI.IN_PLACE, grad, op=MPI.SUM)
            weights[name] -= 0.01 * grad / comm.size
        print("step", step, flush=True)
