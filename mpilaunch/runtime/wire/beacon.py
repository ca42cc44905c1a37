"""The launcher tells its workers its own address, since its Service leads nowhere until kube-proxy has synced.

It is only a short cut: a worker that hears nothing gets through by the Service.
"""

from __future__ import annotations

import asyncio
import contextlib
import hmac
import socket
import time
from typing import Callable, Iterator, Mapping

from ..model.config import Pod

# By then the Service works.
SECONDS = 15
_PROOF = 32


def signed(key: bytes, worker_uid: str, address: bytes) -> bytes:
    """A stranger who could draw a worker's call to itself could pass the handshake on, and sit in the middle."""
    return hmac.new(key, b"\0".join([b"beacon", worker_uid.encode(), address]), "sha256").digest() + address


async def shine(key: bytes, address: str, port: int, awaited: Callable[[], Mapping[str, str]]) -> None:
    """`awaited` gives the address of each pod that has one and has not called, by its uid."""
    deadline = time.monotonic() + SECONDS
    with contextlib.suppress(OSError), _socket_at(address, 0) as sender:
        while time.monotonic() < deadline:
            workers = awaited()
            for uid, theirs in workers.items():
                with contextlib.suppress(OSError):
                    sender.sendto(signed(key, uid, address.encode()), (theirs, port))
            await asyncio.sleep(0.02 + len(workers) / 200)


@contextlib.contextmanager
def looking_out(key: bytes, pod: Pod, port: int, on_seen: Callable[[str], None]) -> Iterator[None]:
    def read() -> None:
        with contextlib.suppress(OSError):
            datagram = receiver.recv(256)
            if hmac.compare_digest(datagram, signed(key, pod.uid, datagram[_PROOF:])):
                on_seen(datagram[_PROOF:].decode())

    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):
            receiver = stack.enter_context(_socket_at(pod.address, port))
            loop = asyncio.get_running_loop()
            loop.add_reader(receiver, read)
            stack.callback(loop.remove_reader, receiver)
        yield


@contextlib.contextmanager
def _socket_at(address: str, port: int) -> Iterator[socket.socket]:
    with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET, socket.SOCK_DGRAM) as bound:
        bound.bind((address, port))
        bound.setblocking(False)
        yield bound
