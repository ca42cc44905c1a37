"""Makes the nodes' bare host names resolve. Kubernetes' DNS knows them only with the Service's name behind."""

from __future__ import annotations

import asyncio
import time
from typing import Mapping

from ...pod.account import search_domains, write_hosts
from ...pod.workspace import Workspace
from ...system.network import addresses_of
from ...system.waiting import in_thread

# Longer than CoreDNS remembers a failed look-up.
_DNS_PATIENCE = 60.0


def make_resolvable(workspace: Workspace, hosts: Mapping[str, str]) -> None:
    try:
        write_hosts(hosts)
    except OSError:
        # The image's own user is not root. The resolver then gets one more domain to search.
        search = search_domains()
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
