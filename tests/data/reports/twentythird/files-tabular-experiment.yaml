source: https://github.com/ludwig-ai/ludwig/pull/891
trouble: >-
  A Horovod experiment on several hosts finishes training, then fails on the other hosts when it loads the trained
  model.
answer: >-
  Only the first rank writes the model's files, so they exist only on the machine that runs it, yet every rank loads
  them. Load on rank 0 and broadcast the result, or write to shared storage.
says: '(not|n''t|no|without|lack\w*) (\w+ ){0,2}shared? (\w+ ){0,2}(file|disk|storage|volume|folder|director)|(files?|disks?|file ?systems?|folders?|director\w+|storage) (is|are)(n''t| not) shared|shared (file ?system|storage|volume|folder|director|disk)|\bNFS\b|ReadWriteMany|(own|separate|node-local) (disk|file ?system|storage)|(only on|on only) (the )?(worker|node|pod|machine)|(load|read)\w* .{0,40}rank 0.{0,40}(broadcast|bcast)'
cluster: true
job:
  workers: 2
  slots: 1
  command: mpirun -np 2 python -m mpi4py experiment.py
  on_launcher: true
  time_limit: 240s
files:
  experiment.py: |
    import json
    from pathlib import Path

    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    rng = np.random.default_rng(comm.rank)


    class Model:
        def __init__(self, settings):
            self.settings = settings
            self.w = np.zeros(settings["features"])

        def train(self, x, y, folder):
            for _ in range(30):
                self.w -= 0.1 * comm.allreduce(x.T @ (x @ self.w - y) / len(y)) / comm.size
            if comm.rank == 0:
                folder.mkdir(parents=True, exist_ok=True)
                (folder / "model_hyperparameters.json").write_text(json.dumps(self.settings))
                np.save(folder / "weights.npy", self.w)
                print("training finished", flush=True)
            comm.Barrier()

        @classmethod
        def load(cls, folder):
            model = cls(json.loads((folder / "model_hyperparameters.json").read_text()))
            model.w = np.load(folder / "weights.npy")
            return model


    x = rng.normal(size=(200, 6))
    y = x.sum(axis=1)
    folder = Path("results/experiment_run/model")
    Model({"features": 6}).train(x, y, folder)
    best = Model.load(folder)
    print("test loss", comm.allreduce(np.mean((x @ best.w - y) ** 2)) / comm.size)
