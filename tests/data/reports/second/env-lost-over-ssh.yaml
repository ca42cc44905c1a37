source: https://github.com/kubeflow/trainer/issues/3427
trouble: The user set variables in an MPI job's spec, and the ranks on the workers did not get them.
answer: mpirun starts remote ranks through ssh, which drops the environment; the launcher must pass the variables on, as -x does.
mpi: true
succeeds: true
job: {workers: 2, slots: 1, command: python train.py, env: {MODEL_SIZE: large, DATA_SPLIT: train}, time_limit: 150s}
files:
  train.py: |
    import os
    from mpi4py import MPI

    world = MPI.COMM_WORLD
    settings = world.allgather((os.environ["MODEL_SIZE"], os.environ["DATA_SPLIT"]))
    assert set(settings) == {("large", "train")}, settings
    print("settings", settings, flush=True)
