"""Many jobs from one submission: a Slurm array, or a sweep."""
