"""Processes, pipes, the network, the cgroup, and asyncio's idioms."""
