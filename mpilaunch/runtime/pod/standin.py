"""What mpirun gets in place of `ssh`, where its daemons start over the control channel."""

from __future__ import annotations

import asyncio
import contextlib
import marshal
import shlex
from pathlib import Path
from typing import Awaitable, Callable

from ..model.config import Paths
from ..system.waiting import in_background
from .workspace import wrapper_command


class StandIn:
    def __init__(self, directory: Path, paths: Paths, run: Callable[[list[str]], Awaitable[int]]) -> None:
        """`run` takes the arguments of ssh, and returns its exit code."""
        self.program = directory / "ssh"
        self._run = run
        self._callers: list[asyncio.Task[None]] = []
        self._socket = directory / "shell"
        self.program.write_text(f'#!/bin/sh\nexec {shlex.join(wrapper_command(paths, "shell", self._socket))} "$@"\n')
        self.program.chmod(0o700)

    async def listen(self) -> None:
        def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            self._callers.append(in_background(self._serve(reader, writer)))

        self._server = await asyncio.start_unix_server(connected, str(self._socket), backlog=4096)

    def close(self) -> None:
        self._server.close()
        for caller in self._callers:
            caller.cancel()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(asyncio.IncompleteReadError):
            size = int.from_bytes(await reader.readexactly(4), "big")
            writer.write(str(await self._run(marshal.loads(await reader.readexactly(size))["words"])).encode())
