"""The commands of ours that people and scripts call in a pod, such as `mpirun` and `srun`."""

from __future__ import annotations

import shlex
import sys
import zipfile
from pathlib import Path
from typing import Iterable, Mapping

from ..model.config import BUNDLE, FRONTS, POD_ROOT

# Python keeps what it compiles from a directory, and not from a zip.
_UNPACKED = f"{POD_ROOT}/work/lib"


def install_scripts(names: Iterable[str]) -> None:
    Path(FRONTS).mkdir(exist_ok=True)
    if not Path(_UNPACKED, "complete").exists():
        for archive in sorted(Path(BUNDLE).parent.glob("*.zip")):
            with zipfile.ZipFile(archive) as bundle:
                bundle.extractall(_UNPACKED)
        Path(_UNPACKED, "complete").touch()
    for name in names:
        # With no shell in between: dash would drop the functions that a script has exported.
        lines = [f"#!{sys.executable} -IS", "import sys", f"sys.path.insert(0, {_UNPACKED!r})"]
        lines += [
            f"sys.argv[:1] = {[_UNPACKED, 'front', name]!r}",
            "from mpilaunch.runtime.entry import main",
            "main()",
        ]
        write_whole(Path(FRONTS, name), "\n".join(lines) + "\n", 0o755)


def own_command(*arguments: str) -> list[str]:
    return [sys.executable, "-I", "-S", _UNPACKED, *arguments]


def module_functions() -> str:
    return f'module() {{ eval "$({shlex.join(own_command("module_code"))} "$@")"; }}\nml() {{ module ml "$@"; }}\n'


def write_script(path: Path, body: str) -> None:
    write_whole(path, f"#!/bin/sh\n{body}\n", 0o755)


def write_whole(path: Path, text: str, mode: int) -> None:
    partial = path.with_name(".partial")
    partial.write_bytes(text.encode("utf-8", "surrogateescape"))
    partial.chmod(mode)
    partial.replace(path)


def exports(env: Mapping[str, str]) -> str:
    return "".join(f"export {name}={shlex.quote(value)}\n" for name, value in env.items() if name.isidentifier())
