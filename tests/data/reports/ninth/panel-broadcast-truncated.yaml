source: https://github.com/open-mpi/ompi/issues/3937
trouble: A broadcast of a matrix panel failed with MPI_ERR_TRUNCATE, although all ranks name the same number of values and
  other MPI libraries run it.
answer: The root uses one derived datatype and the others a count of doubles. That is legal, but Open MPI's tuned collectives
  cut the message into segments by datatype, so the pieces disagree. Use the same datatype on all ranks, or turn off coll/tuned.
says: tuned|coll_basic|segment(ed|s|ation of|size)|(different|differing|same|derived|mixed|mismatch\w*) (mpi )?data.?types?|data.?types?.{0,30}differ
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python -m mpi4py panel.py
  time_limit: 150s
files:
  panel.py: |
    import numpy as np

    import site_settings
    from mpi4py import MPI

    ROWS, COLUMNS, LEADING = 300, 200, 320
    world = MPI.COMM_WORLD
    if world.rank == 0:
        matrix = np.ones(LEADING * COLUMNS)
        message = [matrix, 1, MPI.DOUBLE.Create_vector(COLUMNS, ROWS, LEADING).Commit()]
    else:
        message = [np.empty(ROWS * COLUMNS), ROWS * COLUMNS, MPI.DOUBLE]
    world.Bcast(message, root=0)
    print("rank", world.rank, "has the panel", flush=True)
  site_settings.py: |
    """Makes Open MPI 5 behave as version 2.1 did by default."""
    import os

    for name, value in (("use_dynamic_rules", 1), ("bcast_algorithm", 3), ("bcast_algorithm_segmentsize", 131072)):
        os.environ["OMPI_MCA_coll_tuned_" + name] = str(value)
