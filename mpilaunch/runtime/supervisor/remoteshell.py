"""What mpirun gets for `ssh` where the image has none. Agents start its daemons, told over the control channel."""

from __future__ import annotations

import asyncio
import contextlib
import marshal
import shlex
from pathlib import Path
from typing import Sequence

from ..model.config import Paths
from ..pod.workspace import wrapper_command
from ..system.waiting import Changes, in_background
from .allocation import Worker


class RemoteShell:
    def __init__(self, step: str, workers: Sequence[Worker], directory: Path, paths: Paths) -> None:
        self.program = directory / "ssh"
        self._step = step
        self._workers = {worker.address: worker for worker in workers}
        self._statuses: list[int | None] = []
        self._changes = Changes()
        self._callers: list[asyncio.Task[None]] = []
        self._socket = directory / "shell"
        self.program.write_text(f'#!/bin/sh\nexec {shlex.join(wrapper_command(paths, "shell", self._socket))} "$@"\n')
        self.program.chmod(0o700)

    async def listen(self) -> None:
        def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            self._callers.append(in_background(self._serve(reader, writer)))

        self._server = await asyncio.start_unix_server(connected, str(self._socket), backlog=len(self._workers) + 16)

    def hear_exit(self, number: int, status: int) -> None:
        self._statuses[number] = status
        self._changes.notify()

    def close(self) -> None:
        self._server.close()
        for caller in self._callers:
            caller.cancel()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(asyncio.IncompleteReadError):
            size = int.from_bytes(await reader.readexactly(4), "big")
            words: list[str] = marshal.loads(await reader.readexactly(size))["words"]
            # ssh's options come first.
            host = next((n for n, word in enumerate(words) if word in self._workers), None)
            if host is None:
                return
            number, command = len(self._statuses), " ".join(words[host + 1 :])
            self._statuses.append(None)
            self._workers[words[host]].channel.send(
                {"kind": "daemon", "step": self._step, "number": number, "command": command}
            )
            await self._changes.until(lambda: self._statuses[number] is not None)
            writer.write(str(self._statuses[number]).encode())
