"""A refusal, with the exit code that Slurm's own commands give for it."""

# For a command line that cannot be read. Most other refusals exit 1.
EXIT_USAGE = 255


class SlurmError(Exception):
    def __init__(self, message: str, exit_code: int = 1) -> None:
        super().__init__(message)
        self.exit_code = exit_code
