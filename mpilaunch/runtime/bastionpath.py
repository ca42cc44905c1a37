"""Puts our `mpirun` and `ssh` first on the PATH of every session on a bastion, plain `kubectl exec` included.

A pod's manifest can replace the image's PATH but not extend it. So the manifest sets a fixed one that begins with
ENTRY, and an init container, which still has the image's, fills ENTRY with scripts that restore the real PATH and
run the real program. Bash restores it for itself, from PROFILE.
"""

from __future__ import annotations

import contextlib
import json
import os
import shlex
import sys
from pathlib import Path
from typing import Mapping

from .config import BUNDLE, POD_ROOT

SHIMS = f"{POD_ROOT}/work/bin"
ENTRY = f"{POD_ROOT}/work/entry"
PROFILE = f"{POD_ROOT}/work/profile"
_STANDARD = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
_SAVED = Path(POD_ROOT, "work", "image-variables")
_SHIMMED = ("mpirun", "mpiexec", "ssh")

# What the manifest sets. /etc/profile resets PATH in a login shell, and bash reads the other two after it.
MANIFEST_VARIABLES = {"PATH": f"{ENTRY}:{_STANDARD}", "BASH_ENV": PROFILE, "PROMPT_COMMAND": f". {PROFILE}"}


def install() -> None:
    """Run by the init container."""
    _SAVED.write_text(json.dumps({name: os.environ[name] for name in MANIFEST_VARIABLES if name in os.environ}))
    for directory in (SHIMS, ENTRY, f"{POD_ROOT}/work/code"):
        os.makedirs(directory, exist_ok=True)
    for name in _SHIMMED:
        _write_script(Path(SHIMS, name), f'exec {shlex.join([sys.executable, "-I", "-S", BUNDLE, "shim", name])} "$@"')
    write_session_files(os.environ, os.environ)


def image_environment(env: Mapping[str, str]) -> dict[str, str]:
    """Undoes the manifest's variables."""
    if not _SAVED.exists():
        return dict(env)
    return {
        **{name: value for name, value in env.items() if name not in MANIFEST_VARIABLES},
        **json.loads(_SAVED.read_text()),
    }


def session_environment(env: Mapping[str, str]) -> dict[str, str]:
    return {**env, **MANIFEST_VARIABLES, "PATH": f"{SHIMS}:{env.get('PATH', _STANDARD)}"}


def write_session_files(container: Mapping[str, str], wanted: Mapping[str, str]) -> None:
    """Makes a process that starts with the container's environment get the wanted one, as after the setup."""
    path = session_environment(wanted)["PATH"]
    added = {name: value for name, value in wanted.items() if container.get(name) != value and name.isidentifier()}
    exports = "".join(
        f"export {name}={shlex.quote(value)}\n" for name, value in {**added, "PATH": path}.items() if name != "BASH_ENV"
    )
    images_own = (
        f'[ -z "$BASH" ] || . {shlex.quote(wanted["BASH_ENV"])}\n' if os.path.isfile(wanted.get("BASH_ENV", "")) else ""
    )
    _write(Path(PROFILE), f'case ":$PATH:" in *:{SHIMS}:*) ;; *)\n{exports};; esac\n{images_own}', 0o600)
    programs: dict[str, str] = {}
    for directory in reversed(path.split(":")):
        with contextlib.suppress(OSError):
            programs.update(dict.fromkeys(os.listdir(directory), directory))
    for name, directory in programs.items():
        if directory not in _STANDARD.split(":") or name in ("sh", "bash", "env", "python3", "python"):
            _write_script(Path(ENTRY, name), f'. {PROFILE}\nexec {shlex.quote(f"{directory}/{name}")} "$@"')


def _write_script(path: Path, body: str) -> None:
    _write(path, f"#!/bin/sh\n{body}\n", 0o755)


def _write(path: Path, text: str, mode: int) -> None:
    partial = path.with_name(".partial")
    partial.write_bytes(text.encode("utf-8", "surrogateescape"))
    partial.chmod(mode)
    partial.replace(path)
