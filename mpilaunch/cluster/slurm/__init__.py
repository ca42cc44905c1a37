"""Slurm jobs in a cluster: their ids, their listing, and waiting for them."""
