"""How the commands in a pod reach their job."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...model.config import Paths
from ...wire.calling import call_supervisor, frames_over
from ..semantics.errors import SlurmError

if TYPE_CHECKING:
    from ...wire.answers import Calling


def connect(paths: Paths) -> Calling:
    try:
        return frames_over(call_supervisor(paths.private))
    except OSError:
        raise SlurmError("the job is not running.") from None
