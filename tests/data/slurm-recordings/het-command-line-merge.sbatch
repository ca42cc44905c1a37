#!/bin/bash
#SBATCH --job-name=script --nodes=1 --ntasks-per-node=1 --mem=100M
#SBATCH hetjob
#SBATCH --nodes=1 --ntasks-per-node=1 --cpus-per-task=2
#SBATCH hetjob
#SBATCH --nodes=1 --ntasks-per-node=1

show() { local v; for v; do echo "$v=${!v-<unset>}"; done; }

show SLURM_HET_SIZE SLURM_JOB_NAME
for c in 0 1 2; do
  show SLURM_{JOB_NUM_NODES,NTASKS,NTASKS_PER_NODE,CPUS_PER_TASK,MEM_PER_NODE}_HET_GROUP_$c
done
