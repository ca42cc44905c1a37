"""Where the user's own settings are. Every command asks, so this loads no model."""

from __future__ import annotations

import os
from pathlib import Path


def config_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "mpilaunch")


def profile_path() -> Path | None:
    """An empty $MPILAUNCH_PROFILE turns the profile off."""
    named, usual = os.environ.get("MPILAUNCH_PROFILE"), config_folder() / "profile.yaml"
    return Path(named).expanduser() if named else usual if named is None and usual.exists() else None
