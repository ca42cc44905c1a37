"""The workloads of a job that has groups."""
