"""Keeps a job going after the cluster's faults: spares, other sizes, and the pod that replaces dead ones."""
