"""The files of /etc that an arbitrary user id cannot write. An init container makes ones to mount over them."""

from __future__ import annotations

import os
from pathlib import Path

from ..model.config import Paths


def write_passwd(paths: Paths) -> None:
    """Writes the image's passwd file plus our entry; the pod mounts the result over /etc/passwd."""
    home = paths.work / "home"
    home.mkdir(exist_ok=True)
    image = Path("/etc/passwd")
    rows = [row.split(":") for row in image.read_text().splitlines()] if image.exists() else []
    uid = str(os.getuid())
    name = next((row[0] for row in rows if row[2:3] == [uid]), "mpilaunch")
    others = [row for row in rows if row[2:3] != [uid] and row[0] != name]
    ours = [name, "*", uid, str(os.getgid()), "", str(home), "/bin/sh"]
    (paths.work / "passwd").write_text("".join(":".join(row) + "\n" for row in [*others, ours]))


def copy_hosts(paths: Paths) -> None:
    (paths.work / "hosts").write_bytes(Path("/etc/hosts").read_bytes())
