"""pdb for a rank's `breakpoint()`, on a socket. It is copied out of the bundle, and suits any Python from 3.7.

It answers as the supervisor does for a command that reads its input, so a client needs nothing new to talk to it.
"""

import contextlib
import io
import json
import os
import pdb
import socket
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_SIZES = struct.Struct("!II")


class _Terminal(io.TextIOBase):
    """A client that goes away leaves the rank waiting for the next."""

    def __init__(self, folder: str, tell_agent: "Callable[[str, int, str], None]") -> None:
        self.place = ""
        self._folder, self._tell_agent = folder, tell_agent
        self._link: Any = None
        self._unsent = self._typed = ""

    def write(self, text: str) -> int:
        self._unsent += text
        if self._link:
            with contextlib.suppress(OSError):
                self._flush()
        return len(text)

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        while "\n" not in self._typed:
            try:
                self._link = self._link or self._await_client()
                self._flush()
                self._send({"kind": "want-input"})
                kind, data = self._receive()
            except (OSError, struct.error):
                kind, data = "gone", b""
            if kind == "input" and data:
                self._typed += data.decode(errors="replace")
            elif kind == "input" and self._typed:
                self._typed += "\n"
            else:
                self.hang_up()
                return "where\n"
        line, _, self._typed = self._typed.partition("\n")
        return line + "\n"

    def hang_up(self) -> None:
        if self._link:
            with contextlib.suppress(OSError), contextlib.closing(self._link):
                self._send({"kind": "result", "failure": None, "statuses": {}})
            self._link, self._unsent, self._typed = None, "", ""
            self._tell_agent("detached", 0, "")

    def _await_client(self) -> "Any":
        rank = os.environ.get("RANK", "") or os.environ.get("MPILAUNCH_RANK", "0")
        path = os.path.join(self._folder, f"paused-{rank}-{os.getpid()}")
        with socket.socket(socket.AF_UNIX) as listener:
            listener.settimeout(None)
            with contextlib.suppress(FileNotFoundError):
                os.unlink(path)
            listener.bind(path)
            listener.listen(1)
            self._tell_agent("paused", 0, f"rank {rank} waits at breakpoint() in {self.place}")
            with listener.accept()[0] as connection:
                os.unlink(path)
                connection.settimeout(None)
                link = connection.makefile("rwb")
        self._tell_agent("attached", 0, "")
        self._unsent = f"rank {rank} on {socket.gethostname()}\n{self._unsent}"
        self._link = link
        self._receive()  # The request.
        return link

    def _flush(self) -> None:
        data, self._unsent = self._unsent.encode(errors="replace"), ""
        for start in range(0, len(data), 1 << 20):
            self._send({"kind": "output", "source": "0", "stderr": False}, data[start : start + (1 << 20)])

    def _send(self, message: "Any", body: bytes = b"") -> None:
        head = json.dumps(message).encode()
        self._link.write(_SIZES.pack(len(head), len(body)) + head + body)
        self._link.flush()

    def _receive(self) -> "tuple[str, bytes]":
        head, body = map(self._link.read, _SIZES.unpack(self._link.read(_SIZES.size)))
        return json.loads(head)["kind"], body


class _Debugger(pdb.Pdb):
    def __init__(self, terminal: "Any") -> None:
        super().__init__(stdin=terminal, stdout=terminal, nosigint=True)
        self.terminal = terminal

    def set_continue(self) -> None:
        super().set_continue()
        if not any(self.breaks.values()):
            self.terminal.hang_up()

    def set_quit(self) -> None:
        super().set_quit()
        self.terminal.hang_up()


_debuggers: "dict[int, _Debugger]" = {}


def debugger_for(frame: "Any", folder: str, tell_agent: "Callable[[str, int, str], None]") -> pdb.Pdb:
    """One for each process, since a step may lead to the next breakpoint() with the client still there."""
    if os.getpid() not in _debuggers:
        _debuggers[os.getpid()] = _Debugger(_Terminal(folder, tell_agent))
    _debuggers[os.getpid()].terminal.place = f"{os.path.basename(frame.f_code.co_filename)}:{frame.f_lineno}"
    return _debuggers[os.getpid()]
