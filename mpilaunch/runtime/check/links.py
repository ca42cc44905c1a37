"""Latency and bandwidth between workers, in rounds in which each is in at most one pair."""

from __future__ import annotations

import contextlib
import queue
import socket
import threading
import time
from typing import Any, Iterator, Mapping, Sequence

from .findings import slow_nodes
from .group import Group, accept, connect, listen, receive

_MOST_ROUNDS = 7
_SECONDS = 0.3
_PINGS = 20
_MEASURE, _HAND_OVER = b"m", b"h"


def rounds(count: int) -> Iterator[list[tuple[int, int]]]:
    """As in a tournament: everyone meets everyone else once."""
    seats = list(range(count + count % 2))
    for _ in range(len(seats) - 1):
        pairs = [(seats[n], seats[-1 - n]) for n in range(len(seats) // 2)]
        yield [(min(pair), max(pair)) for pair in pairs if max(pair) < count]
        seats.insert(1, seats.pop())


class Links:
    def __init__(self, address: str, secret: bytes) -> None:
        self.handed_over: queue.Queue[socket.socket] = queue.Queue()
        self._secret = secret
        self._listener = listen(address)
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._serve, daemon=True).start()

    def open_to(self, worker: Mapping[str, Any]) -> socket.socket:
        """The other end turns up in that worker's `handed_over`."""
        return connect((worker["address"], worker["port"]), self._secret + _HAND_OVER, 120)

    def measure_from(self, worker: Mapping[str, Any]) -> dict[str, Any]:
        """The receiver counts, since a sender only sees its own buffers fill."""
        try:
            with connect((worker["address"], worker["port"]), self._secret + _MEASURE, 10) as connection:
                trips = [_round_trip(connection) for _ in range(_PINGS)]
                buffer, size = bytearray(1 << 20), 0
                connection.recv_into(buffer)
                began = time.perf_counter()
                while time.perf_counter() - began < _SECONDS:
                    size += connection.recv_into(buffer)
                rate = 8 * size / (time.perf_counter() - began)
        except OSError as error:
            return {"error": str(error)}
        return {"round_trip_seconds": sorted(trips)[_PINGS // 2], "bits_per_second": round(rate)}

    def _serve(self) -> None:
        while True:
            connection = accept(self._listener, self._secret)
            threading.Thread(target=self._answer, args=[connection], daemon=True).start()

    def _answer(self, connection: socket.socket) -> None:
        with contextlib.suppress(OSError):
            connection.settimeout(120)
            if receive(connection, 1) == _HAND_OVER:
                return self.handed_over.put(connection)
            with connection:
                for _ in range(_PINGS):
                    connection.sendall(receive(connection, 1))
                block = bytes(1 << 20)
                while True:
                    connection.sendall(block)


def _round_trip(connection: socket.socket) -> float:
    began = time.perf_counter()
    connection.sendall(b"p")
    receive(connection, 1)
    return time.perf_counter() - began


def measure_links(group: Group, links: Links, workers: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Links that look slow are measured once more, and keep their better figure: a busy moment is no fault."""
    every = list(rounds(len(workers)))
    chosen = every[:: -(-len(every) // _MOST_ROUNDS) or 1]
    schedule = [pairs for each in chosen for pairs in (each, [pair[::-1] for pair in each])]
    results: dict[tuple[int, int], dict[str, Any]] = {}
    for _ in range(2):
        for pairs in filter(None, schedule):
            sender = next((sender for sender, receiver in pairs if receiver == group.rank), None)
            mine = None if sender is None else {"from": sender, "to": group.rank, **links.measure_from(workers[sender])}
            for link in filter(None, group.all_gather(mine)):
                earlier = results.get((link["from"], link["to"]), link)
                results[link["from"], link["to"]] = max(link, earlier, key=lambda each: each.get("bits_per_second", 0))
        suspects = {node for node, *_ in slow_nodes(workers, list(results.values()))}
        schedule = [[pair for pair in pairs if {workers[n]["node"] for n in pair} & suspects] for pairs in schedule]
    return [link for _, link in sorted(results.items())]
