#!/bin/bash
#SBATCH --array=0-1
#SBATCH --nodes=1 --ntasks-per-node=2
#SBATCH hetjob
#SBATCH --nodes=2 --ntasks-per-node=2

echo ran
