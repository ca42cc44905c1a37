"""Slurm on a job's pods: its semantics, its commands, a node and a controller."""
