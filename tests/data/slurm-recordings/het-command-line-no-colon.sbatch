#!/bin/bash
#SBATCH --nodes=1 --ntasks-per-node=1
#SBATCH hetjob
#SBATCH --nodes=2 --ntasks-per-node=2

show() { local v; for v; do echo "$v=${!v-<unset>}"; done; }

show SLURM_HET_SIZE SLURM_JOB_NAME
for c in 0 1; do
  show SLURM_{JOB_NUM_NODES,NTASKS,NTASKS_PER_NODE,CPUS_PER_TASK,MEM_PER_NODE}_HET_GROUP_$c
done
