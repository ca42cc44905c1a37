#!/bin/bash
#SBATCH -N1 -n2
trap 'echo the script got USR1' USR1
for step in 0 1; do
    srun -n1 --overlap bash -c "trap 'echo step $step got USR1; exit' USR1; trap 'echo step $step got USR2; exit' USR2; echo up; while sleep 0.1; do :; done" >$step.txt 2>/dev/null &
    pids[$step]=$!
    until [ -s $step.txt ]; do sleep 0.1; done
done
scancel --signal=USR1 $SLURM_JOB_ID.1
wait ${pids[1]}
kill -USR2 ${pids[0]}
wait ${pids[0]}
echo "exit $?"
cat 0.txt 1.txt
rm 0.txt 1.txt
