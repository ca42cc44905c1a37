source: https://github.com/BlueBrain/neurodamus/issues/207
trouble: 'A circuit with fewer cells than ranks runs under srun on one node. On two nodes, some ranks stop with "IndexError: list index out of
  range" while picking a file from a folder listing.'
answer: Ranks that own cells write their model files under /dev/shm, which belongs to one node. A rank without cells copies one of those files
  as a template, but no rank on the second node wrote any, so the listing is empty. Turn off the /dev/shm staging and use a folder that all nodes
  share, or send the template over MPI.
says: not shared|n't shared|unshared|(nodes|pods|workers) (can )?(share|mount)|(no|not|n't|without) (\w+ ){0,3}shar(e|ed)\b(?! (object|librar))|shared (file ?system|storage|volume|folder|director|path|disk|mount)|(node|pod)-local|local
  to (each|one|a|that|its|the)|its own (disk|file ?system|folder|files|/dev/shm)|\bNFS\b|\bPVC\b|ReadWriteMany|(exists?|is|are|written|created|saved|present)
  only (on|in)|only (exists?|present|written|saved) (on|in)|(copy|write|build|create|install|put)\b.{0,50}\b(every|each|all( the)?) (node|pod|worker|host)
cluster: true
script: job.sbatch
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=circuit
    #SBATCH --nodes=2
    #SBATCH --ntasks-per-node=2
    #SBATCH --time=00:04:00

    srun python simulate.py circuit.json
  circuit.json: |
    {"cells": [101, 102], "compartments": 400, "steps": 200, "staging": "/dev/shm/circuit_input"}
  simulate.py: |
    import json
    import sys
    from pathlib import Path

    import numpy as np
    from mpi4py import MPI

    comm = MPI.COMM_WORLD
    config = json.loads(Path(sys.argv[1]).read_text())
    staging = Path(config["staging"])
    staging.mkdir(parents=True, exist_ok=True)


    def placeholder_cell():
        """The solver wants a cell on every rank; model it on a real one."""
        written = sorted(staging.glob("cell_*.npy"))
        template = written[0]
        return np.zeros_like(np.load(template))


    mine = config["cells"][comm.rank::comm.size]
    for gid in mine:
        np.save(staging / f"cell_{gid}.npy", np.full(config["compartments"], -65.0))
    comm.Barrier()
    if comm.rank == 0:
        print(f"model written: {len(config['cells'])} cells on {comm.size} ranks", flush=True)

    voltage = np.load(staging / f"cell_{mine[0]}.npy") if mine else placeholder_cell()
    for step in range(config["steps"]):
        voltage += 0.01 * (-70.0 - voltage)
        spikes = comm.allreduce(int((voltage > -20).sum()))
    if comm.rank == 0:
        print("finished with", spikes, "spikes")
