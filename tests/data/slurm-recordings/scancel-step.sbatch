#!/bin/bash
#SBATCH -N2
srun bash -c 'trap "echo got TERM" TERM; echo up; while :; do sleep 0.1; done' >step.txt 2>/dev/null &
until [ "$(cat step.txt 2>/dev/null | wc -l)" = 2 ]; do sleep 0.1; done
scancel $SLURM_JOB_ID.0
wait $!
echo "exit $?"
cat step.txt
rm step.txt
scancel $SLURM_JOB_ID.7 2>/dev/null
[ $? = 0 ] || echo no such step
srun echo the job goes on
