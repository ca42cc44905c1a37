"""srun, scontrol and the other commands that a script finds in its pod."""
