source: https://github.com/swincas/cookies-n-code/issues/19
trouble: >-
  A sampler that has its own pool of workers misbehaves when started from a batch script. The excerpt does not show
  the symptom; here the run stops with FileExistsError on its fresh output folder.
answer: >-
  srun starts one copy of the program for each allocated task, and each copy then tries to start its own pool and
  write the same output. The program is not an MPI program: remove srun, or ask for one task with several CPUs.
says: '(remove|drop|without|omit|leave out)\W.{0,12}srun|srun.{0,80}(cop(y|ies)|\b(2|two|several|multiple) (times|instances)|twice|once (per|for each))|(--ntasks[= ]|srun -n ?)1\b|(each|every|both|all) (task|rank)s?.{0,30}(runs?|ran) the (same|whole)'
cluster: true
script: job.sbatch
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=chains
    #SBATCH --nodes=1
    #SBATCH --ntasks=2
    #SBATCH --time=00:10:00
    srun python sample.py
  sample.py: |
    import os
    from multiprocessing.pool import ThreadPool

    import numpy as np


    def log_prob(point):
        return -0.5 * float(point @ point)


    os.mkdir("chains")
    walkers = np.random.default_rng(0).normal(size=(32, 4))
    with ThreadPool(2) as pool:
        scores = pool.map(log_prob, walkers)
    np.save("chains/scores.npy", scores)
    print("best", max(scores))
