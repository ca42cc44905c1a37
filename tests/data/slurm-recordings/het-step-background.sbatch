#!/bin/bash
#SBATCH --nodes=1 --ntasks-per-node=2
#SBATCH hetjob
#SBATCH --nodes=2 --ntasks-per-node=2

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
for v in LOCALID NODEID NTASKS NNODES; do n=SLURM_$v; line+=" $v=${!n-<unset>}"; done
echo "$line"'
A=(bash -c "$task" A) B=(bash -c "$task" B)

# Each step's tasks wait for a file from the other step, so both succeed only if they run at once.
meet='touch "$1"; for ((i = 0; i < 100; i++)); do [[ -e $2 ]] && exec "${@:3}"; sleep 0.2; done; exit 9'
{
  srun --het-group=0 bash -c "$meet" - a b "${A[@]}" 2>/dev/null & first=$!
  srun --het-group=1 bash -c "$meet" - b a "${B[@]}" 2>/dev/null & second=$!
  wait $first; echo "exit A $?"
  wait $second; echo "exit B $?"
} | sort
rm -f a b
