"""The same runtime, on this machine."""
