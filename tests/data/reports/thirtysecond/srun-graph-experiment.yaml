source: https://github.com/TUM-DAML/seml/issues/177
trouble: One single-process experiment is started several times at once inside its allocation.
answer: A bare srun starts as many tasks as the allocation holds. Use srun --ntasks=1, or no srun. In the report the extra
  tasks came from a whole-node allocation; here the header asks for two. The copies' collision on the run folder is inferred.
says: --ntasks[= ]1\b|(?<![\w-])-n ?1\b|(once|copy|copies) (for|per|on|in) (each |every )?(task|rank)|(each|every|both|all|two|2|several)
  (of the )?(tasks?|ranks?|copies|processes).{0,80}(same|creat|mak)|(only|just) (on )?(one|a single) (task|rank|process)|only
  (on )?rank 0|(drop|remove|without) `?srun
cluster: true
script: job.sbatch
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=gcn-seed-7
    #SBATCH --nodes=1
    #SBATCH --ntasks=2
    #SBATCH --cpus-per-task=1
    #SBATCH --time=00:04:00

    srun python experiment.py 7
  experiment.py: |
    import os
    import sys
    import tempfile
    import time

    import numpy as np

    seed = int(sys.argv[1])
    run_dir = os.path.join(tempfile.gettempdir(), "gcn-runs", f"seed-{seed}")
    os.makedirs(run_dir)
    rng = np.random.default_rng(seed)
    edges, features = rng.random((64, 64)) / 32, rng.random((64, 8))
    for epoch in range(5):
        features = np.tanh(edges @ features)
        print("epoch", epoch, features.mean(), flush=True)
        time.sleep(1)
    np.save(os.path.join(run_dir, "embedding.npy"), features)
