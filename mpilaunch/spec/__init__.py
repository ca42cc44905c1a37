"""The job model, and reading it from files and flags."""
