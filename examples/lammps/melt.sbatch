#!/bin/bash
#SBATCH --nodes=2 --ntasks-per-node=2
#SBATCH --time=1:00:00 --signal=B:USR1@120

ulimit -s unlimited
rm -f stop
trap 'touch stop' USR1

# In the background, since a shell runs no trap while it waits for a command. The trap ends the first `wait`.
srun lmp -in melt.lmp -var steps "${1:-10000000}" &
wait $! || wait $!
