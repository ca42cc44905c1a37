"""Slurm's commands. They read their own arguments, as getopt would, and exit with Slurm's codes."""
