"""The launcher's PID 1, which holds the workers, runs steps on them, and keeps the record and the log."""
