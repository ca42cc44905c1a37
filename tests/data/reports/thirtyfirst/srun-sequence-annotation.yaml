source: https://github.com/psathyrella/partis/pull/233
trouble: Inside an allocation, a pipeline sends each serial command through a bare srun. Every command runs once for each
  task of the allocation, and the copies work on the same files.
answer: srun inherits the allocation's task count and starts four copies of a serial command. Use srun -N1 -n1 for each one.
  The duplication and fix are in the thread; the collision on the work folder is inferred.
says: -n ?1\b|--ntasks[= ]1\b|srun.{0,120}(copies|once (for|per) (each |every )?task|[24] times|(four|two) times)|(copies|every
  task|each task).{0,120}srun
cluster: true
script: job.sbatch
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=annotate
    #SBATCH --nodes=2
    #SBATCH --ntasks=4
    #SBATCH --time=00:04:00
    set -e

    for chunk in 0 1 2 3; do
        srun python annotate.py --chunk "$chunk" --workdir "hmm-$chunk"
    done
  annotate.py: |
    import argparse
    import os
    import random

    cli = argparse.ArgumentParser()
    cli.add_argument("--chunk", type=int)
    cli.add_argument("--workdir")
    args = cli.parse_args()

    os.mkdir(args.workdir)
    rng = random.Random(args.chunk)
    with open(os.path.join(args.workdir, "annotations.csv"), "w") as out:
        for n in range(500):
            read = "".join(rng.choices("ACGT", k=300))
            print(n, read.find("TGT"), sep=",", file=out)
