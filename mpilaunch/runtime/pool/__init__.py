"""Pools, runs on them, and a command on the launcher."""
