"""A job's keys: one to log in with, one for the workers to prove themselves, and the control channel's token."""

from __future__ import annotations

import secrets

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

KEY_FILES = ("client_key", "client_key.pub", "host_key", "host_key.pub", "token")


def generate_keys() -> dict[str, bytes]:
    keys = {}
    for name in ("client_key", "host_key"):
        # OpenSSH has OpenSSL's fast code for this curve, and only slow code of its own for Ed25519.
        key = ec.generate_private_key(ec.SECP256R1())
        keys[name] = key.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption())
        keys[f"{name}.pub"] = key.public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH) + b"\n"
    return {**keys, "token": secrets.token_hex(32).encode()}
