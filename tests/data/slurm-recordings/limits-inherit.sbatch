#!/bin/bash
#SBATCH -N2
ulimit -S -s 12345 -n 333 -c 0 -t 4321 -f 987654
umask 007
srun bash -c 'echo $(ulimit -s) $(ulimit -n) $(ulimit -c) $(ulimit -t) $(ulimit -f) $(umask)'
ulimit -S -s unlimited
srun bash -c 'ulimit -s'
