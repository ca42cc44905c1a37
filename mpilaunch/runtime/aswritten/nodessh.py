"""The `ssh` with which one node's command reaches the others, also from inside mpirun or pdsh."""

from __future__ import annotations

import os
from typing import Mapping

from ..model.config import FRONTS, SSH_PORTS_VARIABLE
from ..model.share import Share
from ..pod.ssh import write_client
from ..pod.workspace import Workspace
from ..session.anympirun import OVER_SSH
from ..session.scripts import install_scripts
from ..system.toolkit import with_tools


def with_ssh(workspace: Workspace, share: Share, env: Mapping[str, str]) -> dict[str, str]:
    ports = zip(share.node_addresses, map(int, env[SSH_PORTS_VARIABLE].split()))
    if not write_client(workspace.paths.private, workspace.paths, ports, with_tools(workspace.env)):
        return dict(env)
    install_scripts(("ssh", "scp"))
    return {**OVER_SSH, **env, "PATH": f"{FRONTS}:{env.get('PATH', os.defpath)}"}
