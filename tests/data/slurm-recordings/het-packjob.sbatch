#!/bin/bash
#SBATCH --nodes=1 --ntasks-per-node=2
#SBATCH packjob
#SBATCH --nodes=2 --ntasks-per-node=2

show() { local v; for v; do echo "$v=${!v-<unset>}"; done; }

show SLURM_HET_SIZE SLURM_PACK_SIZE SLURM_JOB_NUM_NODES_{HET,PACK}_GROUP_{0,1}

# place NAME...: hosts as COMPONENT.INDEX. A plain job counts as component 0.
places=
for ((c = 0; c < ${SLURM_HET_SIZE:-1}; c++)); do
  n=SLURM_JOB_NODELIST_HET_GROUP_$c i=0
  for h in $(scontrol show hostnames "${!n:-$SLURM_JOB_NODELIST}"); do places+=" $h=$c.$((i++))"; done
done
lib="places='$places'"'
place() { local h p out=; for h; do for p in $places; do [[ ${p%=*} == "$h" ]] && out+=,${p#*=}; done; done; echo "${out#,}"; }'
eval "$lib"
# A and B are commands: each prints one line about the task that runs it.
task="$lib"'
line="rank=$SLURM_PROCID command=$0 node=$(place "$SLURMD_NODENAME")"
for v in LOCALID NODEID NTASKS NNODES STEP_NUM_TASKS TASKS_PER_NODE; do n=SLURM_$v; line+=" $v=${!n-<unset>}"; done
echo "$line"'
A=(bash -c "$task" A) B=(bash -c "$task" B)

step() { echo "srun $1"; shift; srun "$@" 2>/dev/null | sort; echo "exit ${PIPESTATUS[0]}"; }
step '--pack-group=1 A' --pack-group=1 "${A[@]}"
