"""Makes the nodes' bare host names resolve. Kubernetes' DNS knows them only with the Service's name behind."""

from __future__ import annotations

import asyncio
import time
from pathlib import Path
from typing import Mapping

from ...pod.workspace import Workspace
from ...system.network import addresses_of
from ...system.waiting import in_thread

_HOSTS = Path("/etc/hosts")
_MARK = "# mpilaunch's nodes\n"
# Longer than CoreDNS remembers a failed look-up.
_DNS_PATIENCE = 60.0


def make_resolvable(workspace: Workspace, hosts: Mapping[str, str]) -> None:
    try:
        before = _HOSTS.read_text().partition(_MARK)[0]
        _HOSTS.write_text(before + _MARK + "".join(f"{address}\t{name}\n" for name, address in hosts.items()))
    except OSError:
        # The image's own user is not root. The resolver then gets one more domain to search.
        rows = [row.split() for row in Path("/etc/resolv.conf").read_text().splitlines()]
        search = next((row[1:] for row in rows if row[:1] == ["search"]), [])
        workspace.env["LOCALDOMAIN"] = " ".join([*(f"{workspace.config.name}.{each}" for each in search[:1]), *search])


async def until_resolvable(workspace: Workspace, hosts: Mapping[str, str]) -> bool:
    make_resolvable(workspace, hosts)
    domain, deadline = workspace.env.get("LOCALDOMAIN", "").partition(" ")[0], time.monotonic() + _DNS_PATIENCE
    for name, address in hosts.items() if domain.startswith(f"{workspace.config.name}.") and len(hosts) > 1 else ():
        while address not in await in_thread(addresses_of, f"{name}.{domain}."):
            if time.monotonic() > deadline:
                return False
            await asyncio.sleep(1)
    return True
