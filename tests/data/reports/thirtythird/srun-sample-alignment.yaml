source: https://github.com/RobertsLab/resources/issues/858
trouble: A batch job that starts several instances in the background ends before they finish, and their results are missing.
answer: The script puts its steps in the background and never waits, so it carries on at once and Slurm kills what is still running
  when it ends. Add `wait` after the loop. The thread confirms the killed background processes; the srun steps and the merge are inferred.
says: background|(add|put|insert|missing|without|no|needs?) (a |the )?\W?wait\b|[`\'"]wait[`\'"]|still running when
cluster: true
script: job.sbatch
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=align
    #SBATCH --nodes=1
    #SBATCH --ntasks=2
    for sample in gill mantle; do
      srun --nodes=1 --ntasks=1 --exact python align.py "$sample" &
    done
    python merge.py gill mantle
  align.py: |
    import sys
    import time

    reads = 0
    for chunk in range(15):
        time.sleep(1)
        reads += 4000
    with open(sys.argv[1] + ".counts", "w") as out:
        print(reads, file=out)
  merge.py: |
    import sys

    print("aligned reads:", sum(int(open(name + ".counts").read()) for name in sys.argv[1:]))
