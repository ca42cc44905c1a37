#!/bin/bash
#SBATCH -N2
[ "$(srun -r1 -N1 -n1 --pty hostname 2>/dev/null | tr -d '\r')" = "$(scontrol show hostnames | tail -1)" ] && echo on the second node
