"""What Slurm's options, values and formats mean."""
