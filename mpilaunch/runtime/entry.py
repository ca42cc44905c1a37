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


_UNUSED_BY_ASYNCIO_AND_SHUTIL = ("ssl", "bz2", "lzma")


class _ZipImporter(zipimport.zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The original compiles the module to find this out, and the import then compiles it again."""
        stem = os.path.join(self.archive, *fullname.split("."))
        return f"{stem}/__init__.py" if self.is_package(fullname) else f"{stem}.py"


def main() -> None:
    gc.disable()  # Until the imports are done, which make many objects and no garbage.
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
    if verb in ("launcher", "worker", "gate", "results", "medic"):
        # They would cost every agent memory and time. Whoever needs one can still import it.
        sys.modules.update(dict.fromkeys(_UNUSED_BY_ASYNCIO_AND_SHUTIL))  # type: ignore[arg-type]
        import asyncio
        import shutil  # noqa: F401

        for name in _UNUSED_BY_ASYNCIO_AND_SHUTIL:
            del sys.modules[name]
        from .roles import play

        return asyncio.new_event_loop().run_until_complete(play(verb, paths))
    gc.enable()
    from .verbs import VERBS

    return VERBS[verb](paths, *arguments)
