"""The bundle's command line: `python3 runtime.zip VERB ...`."""

from __future__ import annotations

import gc
import os
import signal
import sys
import zipimport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .model.config import Paths


class _ZipImporter(zipimport.zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The original compiles the module to find this out, and the import then compiles it again."""
        stem = os.path.join(self.archive, *fullname.split("."))
        return f"{stem}/__init__.py" if self.is_package(fullname) else f"{stem}.py"


def main() -> None:
    gc.disable()  # Imports make many objects and no garbage.
    sys.path_hooks[:] = [_ZipImporter if hook is zipimport.zipimporter else hook for hook in sys.path_hooks]
    sys.path_importer_cache.clear()
    from pathlib import Path

    from .model.config import EXIT_REPLACE_ME, Paths

    # PID 1 ignores a signal for which it has no handler, and the imports below take a while.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(EXIT_REPLACE_ME))
    paths = Paths(Path(sys.argv[0]).parent.parent)
    exit_code = _dispatch(paths, *sys.argv[1:])
    sys.stdout.flush()
    # Threads may be stuck on a dead volume or server, and nothing is left to finalise.
    os._exit(exit_code)


def _dispatch(paths: Paths, verb: str, *arguments: str) -> int:
    if verb in ("launcher", "worker", "gate"):
        # asyncio would load TLS, which costs every agent memory and start-up time. kube.py loads it when it is needed.
        sys.modules["ssl"] = None  # type: ignore[assignment]
        import asyncio

        del sys.modules["ssl"]
        from . import roles

        role = {"launcher": roles.run_launcher, "worker": roles.run_worker, "gate": roles.run_gate}[verb]
        loop = asyncio.new_event_loop()
        loop.call_later(0, gc.enable)  # After the role's first turn, in which it imports its parts.
        return loop.run_until_complete(role(paths))
    gc.enable()
    from .verbs import VERBS

    return VERBS[verb](paths, *arguments)
