"""Seats workers so that neighbouring ranks share a switch: most traffic runs between those."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..model.failures import counted
from ..model.layout import Group
from ..system.kube import ApiError, call_api
from ..system.waiting import in_thread
from .places import digest, in_order, place_of

if TYPE_CHECKING:
    from ..supervisor.allocation import Allocation, Worker


class Neighbours:
    def __init__(self, allocation: Allocation) -> None:
        self._config = config = allocation.config
        self._log = allocation.log
        self._places = {node: place for place, nodes in (config.node_places or {}).items() for node in nodes.split()}
        self._may_ask = True
        self._said: set[str] = set()

    async def look_up(self, workers: list[Worker]) -> bool:
        """The nodes that the client has not told us of. Returns whether that took time."""
        unknown = {each.node for each in workers if digest(each.node) not in self._places} if self._may_ask else ()
        try:
            for node in unknown:
                labels = (await in_thread(call_api, "GET", f"/api/v1/nodes/{node}"))["metadata"].get("labels", {})
                self._places[digest(node)] = place_of(labels, self._config.topology_keys)
        except ApiError:
            self._may_ask = False
        return bool(unknown)

    def arranged(self, workers: list[Worker]) -> list[Worker]:
        if any(digest(each.node) not in self._places for each in workers):
            self._say("topology: the nodes' labels cannot be read, so ranks keep the workers' order")
            return workers
        groups = self._config.groups or [Group("", 0, len(workers), 0, False, "", 0)]
        return [worker for group in groups for worker in self._within(workers[group.seats], group)]

    def _within(self, workers: list[Worker], group: Group) -> list[Worker]:
        config, keys = self._config, self._config.topology_keys
        key = (config.for_group(group) if config.groups else config).topology
        if not key:
            return workers
        places = [self._places[digest(each.node)].split() for each in workers]
        paths = [[place[keys.index(key)], *place[len(keys) :], each.node] for place, each in zip(places, workers)]
        values, whose = {path[0] for path in paths}, f"the workers of {group.name}" if group.name else "the workers"
        if "-" in values:
            self._say(f"warning: some of {whose} are on nodes that have no label {key}")
        elif len(values) > 1:
            self._say(f"{whose} lie under {counted(len(values), 'value')} of {key}; `{key}:required` insists on one")
        return [workers[index] for index in in_order(paths)]

    def _say(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self._log.note(text)
