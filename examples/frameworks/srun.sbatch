#!/bin/bash
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=2
export MASTER_ADDR=$(scontrol show hostnames | head -1) MASTER_PORT=29500
srun python "$@"
