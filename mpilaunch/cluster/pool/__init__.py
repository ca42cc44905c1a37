"""A pool, and ssh to it."""
