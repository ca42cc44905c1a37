"""Knocks on a job's control port without its key, and prints whether each connection was hung up on."""

import os
import socket
import struct
import sys

address = sys.argv[1], 7171
idle = [socket.create_connection(address) for _ in range(300)]
for payload in (
    b"",
    b"GET / HTTP/1.1\r\n\r\n" * 10,
    os.urandom(64),
    struct.pack("!II", 2**32 - 1, 2**32 - 1) + bytes(5 << 20),
):
    with socket.create_connection(address, timeout=60) as connection:
        try:
            connection.sendall(payload)
            heard = b"".join(iter(lambda connection=connection: connection.recv(4096), b""))
        except ConnectionError:
            heard = b""
    print("refused" if len(heard) <= 44 else "ADMITTED")
