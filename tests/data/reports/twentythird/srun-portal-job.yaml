source: https://github.com/OSC/ood_core/issues/270
trouble: >-
  In a job submitted by a web portal, srun cannot start even ordinary commands: each task reports "execve(): ...: No
  such file or directory". With the full path the command runs. The portal's job is re-created here as a batch
  script.
answer: >-
  The job is submitted with --export=NONE, which srun inherits, so its tasks get no PATH or other variables. Use
  srun --export=ALL or set SLURM_EXPORT_ENV=ALL in the script. The excerpt shows that exporting PATH helps; the NONE
  setting is inferred.
says: 'export.{0,3}(NONE|ALL)\b|SLURM_EXPORT_ENV|(no|without|empty|lose|lost|drops?)\b.{0,20}\bPATH\b.{0,80}(srun|export)|srun.{0,80}(not|no)\b.{0,30}(pass|inherit|export|propagat).{0,40}(environment|variables|PATH)'
cluster: true
script: job.sbatch
may_succeed: true
job:
  time_limit: 240s
files:
  job.sbatch: |
    #!/bin/bash
    #SBATCH --job-name=portal
    #SBATCH --nodes=1
    #SBATCH --ntasks=2
    #SBATCH --export=NONE
    export PATH="$PWD/tools:$PATH"
    mkdir -p tools
    cp summary.sh tools/summary
    chmod +x tools/summary
    srun summary
  summary.sh: |
    #!/bin/sh
    echo "task $SLURM_PROCID is ready"
