source: https://github.com/gvegayon/parallel/issues/84
trouble: A parallel statistics run works on one host. With several hosts, the children on the other hosts fail when they use the temporary directory.
answer: The parent points every child at a new temporary directory but creates it only on its own host; the code assumes a common file system. Create the directory on each host, or put it on shared storage. The original is a Stata package; this case uses mpi4py.
says: 'only (on|by|in) (the )?(rank 0|first|one|\S*worker.0)|(rank|worker|node).0 (alone|only)|(creat|mk|make)\w*[^.]{0,80}(each|every|all|both) (the )?(node|worker|pod|host|rank)|shared (folder|volume|file ?system|storage|director)|(not|n.t|no \w+ is) shared?\b|share no|its own (disk|file ?system|/tmp)'
cluster: true
job: {workers: 2, slots: 2, command: python -m mpi4py bootstrap.py, time_limit: 240s}
files:
  bootstrap.py: |
    import os
    import tempfile
    import uuid

    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD


    def open_session():
        folders = None
        if comm.rank == 0:
            session = uuid.uuid4().hex[:8]
            folders = [os.path.join(tempfile.gettempdir(), f"pll_{session}_{child}") for child in range(comm.size)]
            for folder in folders:
                os.mkdir(folder)
        tempfile.tempdir = comm.scatter(folders)


    def replicate(data, rng):
        with tempfile.NamedTemporaryFile(suffix=".npy") as preserved:
            np.save(preserved, data)
            sample = data[rng.integers(len(data), size=len(data))]
            return np.polyfit(sample[:, 0], sample[:, 1], 1)[0]


    open_session()
    data = np.random.default_rng(1).normal(size=(500, 2))
    rng = np.random.default_rng(10 + comm.rank)
    slopes = comm.gather([replicate(data, rng) for _ in range(50)])
    if comm.rank == 0:
        print("standard error of the slope:", np.std(slopes))
