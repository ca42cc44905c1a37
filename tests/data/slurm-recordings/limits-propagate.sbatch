#!/bin/bash
#SBATCH -N1
ulimit -S -s 12345 -n 333
umask 027
show='[ $(ulimit -s) = 12345 ] && echo -n "stack "; [ $(ulimit -n) = 333 ] && echo -n "nofile "; umask'
for option in --propagate --propagate=ALL --propagate=NONE --propagate=STACK --propagate=NOFILE,RLIMIT_STACK --export=NONE; do
    echo "$option: $(srun $option /bin/bash -c "$show")"
done
srun --propagate=DEPTH true 2>/dev/null
echo "exit $?"
