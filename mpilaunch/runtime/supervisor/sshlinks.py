"""The launcher's own `ssh` to its workers, and an open connection to each, which saves every step a handshake."""

from __future__ import annotations

import os
from typing import Mapping

from ..pod.ssh import write_client
from ..pod.workspace import Workspace
from ..system.processes import Child
from ..system.toolkit import with_tools
from .allocation import Worker


class SshLinks:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._connections: dict[tuple[str, int], Child] = {}

    def follow(self, workers: Mapping[int, Worker]) -> None:
        workspace, paths = self._workspace, self._workspace.paths
        reachable = [(each, each.facts) for each in workers.values() if each.facts and each.facts["ssh_port"]]
        ports = {(each.address, facts["ssh_port"]) for each, facts in reachable if facts["ssh_port"]}
        names = {each.address: {workspace.config.worker_name(each.ordinal), facts["host"]} for each, facts in reachable}
        ssh = write_client(paths.private, paths, ports, with_tools(workspace.env), names)
        if not ssh:
            return
        for target in self._connections.keys() - ports:
            self._connections.pop(target).kill_group()
        for target in ports - self._connections.keys():
            if target[0] != workspace.pod.address:
                options = ["-N", "-o", "ControlMaster=auto", "-o", "LogLevel=QUIET"]
                self._connections[target] = workspace.children.spawn([str(ssh), *options, target[0]], workspace.env)
                os.close(self._connections[target].stdout)
