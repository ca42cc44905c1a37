"""The supervisor's local socket. Clients reach it through `exec`, and the programs in its pod directly."""

from __future__ import annotations

import asyncio
import contextlib
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Any, Mapping

from ..system.waiting import in_background
from ..wire.calling import REQUEST_SOCKET, RefusedError
from ..wire.channel import Channel
from ..wire.frames import PIECE, ChannelClosedError

if TYPE_CHECKING:
    from ..wire.answers import Answering, Handlers
    from ..wire.requests import FromCaller


class RequestServer:
    def __init__(self, handlers: Handlers) -> None:
        self._handlers: Mapping[str, Any] = handlers

    async def listen(self, private: Path) -> None:
        def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            in_background(self.serve(Channel(reader, writer)))

        self._server = await asyncio.start_unix_server(connected, str(private / REQUEST_SOCKET), limit=PIECE)

    async def serve(self, channel: Answering) -> None:
        """Whatever goes wrong with a request ends that conversation, and never the job."""
        channel.inspect = _require_sense
        with contextlib.closing(channel), contextlib.suppress(ChannelClosedError):
            try:
                while True:
                    await self._answer((await channel.receive())[0], channel)
            except (ChannelClosedError, asyncio.TimeoutError):
                return
            except RefusedError as error:
                channel.send({"kind": "error", "text": str(error), "code": error.code})
            except OSError as error:
                channel.send({"kind": "error", "text": str(error), "code": "failed"})
            except Exception as error:
                traceback.print_exc()
                problem = f"mpilaunch's runtime failed on this request: {type(error).__name__}: {error}"
                text = f"{problem}. The job goes on; its log has the traceback. Please report it."
                channel.send({"kind": "error", "text": text, "code": "failed"})
            # The caller may be in the middle of sending, and reads our answer only after that.
            channel.inspect = lambda message: None
            while True:
                await channel.receive()

    async def _answer(self, request: FromCaller, channel: Answering) -> None:
        if request["kind"] in self._handlers:
            await self._handlers[request["kind"]](request, channel)
        elif request["kind"] not in ("input", "cancel", "signal"):  # Those are for a run that has just ended.
            raise RefusedError(f"this job does not take the request {request['kind']!r}.", "malformed")


def _require_sense(message: FromCaller) -> None:
    from ..wire.requests import problem_with

    if problem := problem_with(message):
        fix = "Use the release of mpilaunch that started this job, or start it again."
        raise RefusedError(f"{problem}. {fix}", "malformed")
