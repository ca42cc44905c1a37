"""Fetches a job's `output` from its launcher."""

from __future__ import annotations

import contextlib
import logging
import os
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from ...errors import ClusterError, InputError
from ...runtime.model.failures import counted
from ...runtime.wire.calling import next_answer
from ...runtime.wire.frames import ChannelClosedError
from ..kube.api import Api, ApiError, Object
from ..kube.podstream import ConnectionLostError, conversation
from ..state.monitor import Monitor
from .receiving import Inbox, Unpacker

if TYPE_CHECKING:
    from ...runtime.wire.answers import Calling

_log = logging.getLogger("mpilaunch")


def local_folder(output: str) -> Path:
    """`runs/a` comes back as ./runs/a, and `/tmp/a` as ./a."""
    path = PurePosixPath(os.path.normpath(output))
    if path.name in ("", ".."):
        raise InputError(
            f"output: {output!r} has no name to save it under. Name a file or a folder, such as `results`."
        )
    return Path() if path.is_absolute() or ".." in path.parts else Path(*path.parent.parts)


def report_arrival(output: str, written: list[Path]) -> None:
    if not written:
        _log.warning(f"no worker had any file at {output}")
    else:
        _log.info(
            f"brought back {counted(len(written), 'file')} to {local_folder(output) / PurePosixPath(output).name}"
        )


def collect_output(api: Api, monitor: Monitor, output: str) -> None:
    """Calls the launcher as soon as it runs, and again after any drop, until the files are here."""
    while True:
        monitor.until(lambda: monitor.snapshot.running_launcher or monitor.status.finished)
        launcher = monitor.snapshot.running_launcher
        if not launcher:
            if monitor.status.attempt:
                raise ClusterError(f"{output} went with the job's pods before it could be fetched. Use a volume.")
            return
        unpacker = Unpacker(local_folder(output))
        problems = fetch_once(api, launcher, unpacker, "worker-{}")
        if problems is not None:
            report_arrival(output, unpacker.written)
            if problems:
                raise ClusterError(f"{output} may be incomplete: {'; '.join(problems)}.")
            return
        monitor.until(lambda: False, 0.5)


def fetch_once(api: Api, launcher: Object, unpacker: Unpacker, label: str) -> list[str] | None:
    """Waits for the job's end. Returns what went wrong on the workers, or None if the connection dropped."""
    with contextlib.suppress(ConnectionLostError, ApiError), conversation(api, launcher) as frames:
        return receive_results(frames, unpacker, label)
    return None


def receive_results(frames: Calling, unpacker: Unpacker, label: str) -> list[str]:
    frames.send({"kind": "collect"})
    with contextlib.closing(Inbox()) as inbox:
        while True:
            answer, data = next_answer(frames)
            if answer["kind"] == "output":
                inbox.add(label.format(answer["source"]), data)
            elif answer["kind"] == "result" and "problems" in answer:
                break
        inbox.unpack(unpacker)
    with contextlib.suppress(ChannelClosedError):
        frames.send({"kind": "received"})
    return answer["problems"]
