"""Slurm's commands and semantics, on a job's pods. The client shares the parsers."""
