"""`mpilaunch check`: a probe on each worker measures what would make a job slow."""
