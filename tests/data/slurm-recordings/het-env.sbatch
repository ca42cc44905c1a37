#!/bin/bash
#SBATCH --nodes=1 --ntasks-per-node=2 --cpus-per-task=3 --mem=300M
#SBATCH hetjob
#SBATCH --nodes=2 --ntasks-per-node=3 --cpus-per-task=2 --mem=500M

# place NAME...: hosts as COMPONENT.INDEX. A plain job counts as component 0.
places=
for ((c = 0; c < ${SLURM_HET_SIZE:-1}; c++)); do
  n=SLURM_JOB_NODELIST_HET_GROUP_$c i=0
  for h in $(scontrol show hostnames "${!n:-$SLURM_JOB_NODELIST}"); do places+=" $h=$c.$((i++))"; done
done
lib="places='$places'"'
place() { local h p out=; for h; do for p in $places; do [[ ${p%=*} == "$h" ]] && out+=,${p#*=}; done; done; echo "${out#,}"; }'
eval "$lib"

show() { local v; for v; do echo "$v=${!v-<unset>}"; done; }

show SLURM_HET_SIZE
echo "script node=$(place "$SLURMD_NODENAME")"
for suffix in '' _HET_GROUP_0 _HET_GROUP_1; do
  show SLURM_{JOB_NUM_NODES,NNODES,NTASKS,NTASKS_PER_NODE,CPUS_PER_TASK,TASKS_PER_NODE,JOB_CPUS_PER_NODE,MEM_PER_NODE}$suffix
  n=SLURM_JOB_NODELIST$suffix; echo "$n=$(place $(scontrol show hostnames "${!n}"))"
  n=SLURM_JOB_ID$suffix; echo "$n=JOBID+$((${!n} - SLURM_JOB_ID))"
done
