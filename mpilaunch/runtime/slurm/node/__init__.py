"""Makes a pod look like a Slurm node."""
