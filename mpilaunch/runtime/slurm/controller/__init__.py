"""Stands in for slurmctld: batch jobs, salloc, their steps, and the gate."""
