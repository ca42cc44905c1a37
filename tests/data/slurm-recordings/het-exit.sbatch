#!/bin/bash
#SBATCH --nodes=1 --ntasks-per-node=2
#SBATCH hetjob
#SBATCH --nodes=2 --ntasks-per-node=2

step() { echo "srun $1"; shift; srun "$@" 2>/dev/null | sort; echo "exit ${PIPESTATUS[0]}"; }
step 'exit 3 : exit 0' bash -c 'exit 3' : bash -c 'exit 0'
step 'exit 0 : exit 4' bash -c 'exit 0' : bash -c 'exit 4'
step 'exit 5 : exit 2' bash -c 'exit 5' : bash -c 'exit 2'
step 'exit 2 : exit 5' bash -c 'exit 2' : bash -c 'exit 5'
step 'exit 3 : slow' bash -c 'exit 3' : bash -c 'sleep 2; echo "rank=$SLURM_PROCID finished"'
step 'slow : exit 4' bash -c 'sleep 2; echo "rank=$SLURM_PROCID finished"' : bash -c 'exit 4'
step '--het-group=2 echo ran' --het-group=2 echo ran
step '--het-group=0,2 echo ran' --het-group=0,2 echo ran
step 'echo ran : echo ran : echo ran' echo ran : echo ran : echo ran
exit 7
