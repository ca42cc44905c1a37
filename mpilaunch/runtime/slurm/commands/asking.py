"""How the commands in a pod reach their job."""

from __future__ import annotations

from typing import Any

from ...model.config import Paths
from ...wire.calling import call_supervisor, frames_over
from ...wire.frames import Frames, Message
from ..semantics.errors import SlurmError


def connect(paths: Paths) -> Frames:
    try:
        return frames_over(call_supervisor(paths.private))
    except OSError:
        raise SlurmError("the job is not running.") from None


def ask(paths: Paths, kind: str, **fields: Any) -> Message:
    frames = connect(paths)
    frames.send(kind, **fields)
    return checked(frames.receive()[0])


def checked(answer: Message) -> Message:
    if answer["kind"] == "error":
        raise SlurmError(answer["text"])
    return answer
