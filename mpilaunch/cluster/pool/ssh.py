"""ssh to a pool's bastion, through a port-forward of the API server. Nothing is exposed outside the cluster."""

from __future__ import annotations

import base64
import contextlib
import io
import logging
import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...errors import ClusterError
from ...runtime.model.config import bastion_port
from ...spec.fields import slug
from ...spec.places import config_folder
from ..kube.podstream import PING_INTERVAL
from ..kube.watchdog import Watchdog
from .pool import ClusterPool

_HOST_ALIAS = "mpilaunch-bastion"


def open_tunnel(pool: ClusterPool) -> Any:
    return pool.api.forward_port(pool.bastion["metadata"]["name"], bastion_port(pool.snapshot.shape.control_port))


class SshTerminal:
    def __init__(self, pool: ClusterPool, user: str, command: Sequence[str], size: os.terminal_size) -> None:
        import paramiko

        logging.getLogger("paramiko").addHandler(logging.NullHandler())
        keys = _read_keys(pool)
        host_key = paramiko.ECDSAKey(data=base64.b64decode(keys["host_key.pub"].split()[1]))
        client_key = paramiko.ECDSAKey.from_private_key(io.StringIO(keys["client_key"].decode()))
        self._transport = paramiko.Transport(open_tunnel(pool))
        try:
            self._transport.connect(host_key, user, pkey=client_key)
            self._channel = self._transport.open_session()
            self._channel.get_pty(os.environ.get("TERM", "xterm"), size.columns, size.lines)
            if command:
                self._channel.exec_command(shlex.join(command))
            else:
                self._channel.invoke_shell()
        except (paramiko.SSHException, OSError, EOFError) as error:
            self._transport.close()
            raise ClusterError(f"ssh to the bastion failed: {error}.") from None
        self._transport.set_keepalive(PING_INTERVAL)
        self.watchdog = Watchdog(pool.api, pool.bastion, self._transport.close)

    @property
    def exit_code(self) -> int | None:
        code = int(self._channel.recv_exit_status())
        return code if code >= 0 else None

    def read(self) -> bytes:
        with self.watchdog.waiting():
            return bytes(self._channel.recv(1 << 16))

    def write(self, data: bytes) -> None:
        self._channel.sendall(data)

    def resize(self, columns: int, rows: int) -> None:
        with contextlib.suppress(Exception):  # The session is ending.
            self._channel.resize_pty(columns, rows)

    def close(self) -> None:
        self.watchdog.stop()
        self._transport.close()


def ssh_config_entry(pool: ClusterPool) -> str:
    """Saves the pool's key for this user alone, and returns an entry that uses it."""
    user = pool.calls.readiness()["ssh_user"]
    if not user:
        raise ClusterError(
            "the pool's image has no working sshd. Install openssh-server in it, or start the pool with --toolkit."
        )
    keys = _read_keys(pool)
    folder = key_folder(pool.api.namespace, pool.name, pool.api.context)
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(0o700)
    for name, content in {
        "key": keys["client_key"],
        "known_hosts": b"%s %s" % (_HOST_ALIAS.encode(), keys["host_key.pub"]),
    }.items():
        with open(os.open(folder / name, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            file.write(content)
    # An editor that starts ssh has neither this shell's PATH nor its KUBECONFIG.
    kubeconfig = os.pathsep.join(map(os.path.abspath, filter(None, os.environ.get("KUBECONFIG", "").split(os.pathsep))))
    proxy = ["env", f"KUBECONFIG={kubeconfig}"] if kubeconfig else []
    proxy += [sys.executable, "-m", "mpilaunch", "ssh-proxy", pool.name, "-n", pool.api.namespace]
    proxy += ["--context", pool.api.context] if pool.api.context else []
    settings = {
        "User": user,
        "ProxyCommand": shlex.join(proxy),
        "IdentityFile": f'"{folder / "key"}"',
        "IdentitiesOnly": "yes",
        "UserKnownHostsFile": f'"{folder / "known_hosts"}"',
        "HostKeyAlias": _HOST_ALIAS,
        "StrictHostKeyChecking": "yes",
        "ServerAliveInterval": str(PING_INTERVAL),
        "ServerAliveCountMax": str(90 // PING_INTERVAL),
    }
    return f"Host {pool.name}\n" + "".join(f"    {key} {value.replace('%', '%%')}\n" for key, value in settings.items())


def key_folder(namespace: str, name: str, context: str | None) -> Path:
    return config_folder() / "pools" / f"{slug(context or 'default', 60)}.{namespace}.{name}"


def _read_keys(pool: ClusterPool) -> dict[str, bytes]:
    volume = next(each for each in pool.bastion["spec"]["volumes"] if each["name"] == "mpilaunch-keys")
    secret = pool.api.get("Secret", volume["secret"]["secretName"])
    if secret is None:
        raise ClusterError(f"the pool's Secret {volume['secret']['secretName']} is gone. Start the pool again.")
    return {name: base64.b64decode(content) for name, content in secret["data"].items()}
