"""The errors that users are meant to see. Each message names the cause and the fix."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .runtime.model.record import Cause


class MpilaunchError(Exception):
    exit_code = 1


class InputError(MpilaunchError):
    """Something the user wrote is wrong. Nothing was created."""

    exit_code = 2


class ClusterError(MpilaunchError):
    """The cluster cannot be reached, or refused a request."""

    exit_code = 125


class CallError(MpilaunchError):
    """A function of an Executor has neither returned nor raised an exception that can be raised here."""

    def __init__(self, message: str, cause: Cause | None = None, exit_code: int = 1) -> None:
        super().__init__(message)
        self.cause, self.exit_code = cause, exit_code
