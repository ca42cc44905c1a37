"""A worker's PID 1, which runs that worker's share of each step."""
