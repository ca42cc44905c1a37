"""The bundle's command line: `python3 runtime.zip VERB ...`."""

from __future__ import annotations

import importlib
import os
import signal
import sys
from pathlib import Path

from .config import EXIT_REPLACE_ME, Paths


def main() -> None:
    # PID 1 ignores a signal for which it has no handler, and the imports below take a while.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(EXIT_REPLACE_ME))
    paths = Paths(Path(sys.argv[0]).parent.parent)
    exit_code = _dispatch(paths, *sys.argv[1:])
    sys.stdout.flush()
    # Threads may be stuck on a dead volume or server, and nothing is left to finalise.
    os._exit(exit_code)


def _dispatch(paths: Paths, verb: str, *arguments: str) -> int:
    if verb in ("launcher", "worker"):
        import asyncio

        from . import roles

        role = roles.run_launcher if verb == "launcher" else roles.run_worker
        return asyncio.new_event_loop().run_until_complete(role(paths))
    if verb == "prepare":
        from . import account, bastionpath

        for task in arguments:
            {"account": lambda: account.write_passwd(paths), "bastion": bastionpath.install}[task]()
        return 0
    module = importlib.import_module(".sessions" if verb in ("shell", "shim") else ".requests", __package__)
    return int(getattr(module, verb)(paths, *arguments))
