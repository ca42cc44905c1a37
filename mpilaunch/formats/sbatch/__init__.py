"""From a batch script, its options and the site profile to a Job, as sbatch would read them."""
