"""Finds the cluster as kubectl would: KUBECONFIG, then ~/.kube/config, then the pod's own service account."""

from __future__ import annotations

import contextlib
import logging
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml

from ...errors import ClusterError, InputError

_POD_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")


@dataclass(frozen=True)
class Credentials:
    configuration: Any  # The kubernetes library's.
    namespace: str
    context: str | None = None
    proxy_url: str | None = None
    impersonation: list[tuple[str, str]] = field(default_factory=list)  # As headers.
    expires: float | None = None


class LoginFailedError(ClusterError):
    """The kubeconfig is in order, but its plugin gives no credentials."""


def load_credentials(context: str | None) -> Credentials:
    from kubernetes import client, config

    listed = os.environ.get("KUBECONFIG") or "~/.kube/config"
    files = [
        path
        for path in map(os.path.expanduser, listed.split(os.pathsep))
        if os.path.isfile(path) and os.path.getsize(path)
    ]
    try:
        if files:
            return _from_files(files, context)
        if "KUBERNETES_SERVICE_HOST" in os.environ and not context:
            config.load_incluster_config(configuration := client.Configuration())
            return Credentials(configuration, _POD_NAMESPACE.read_text().strip())
    except (config.ConfigException, yaml.YAMLError, OSError, ValueError, TypeError, KeyError, AttributeError) as error:
        # A YAML error quotes the line, which may hold a token.
        problem = "it is not valid YAML" if isinstance(error, yaml.YAMLError) else " ".join(str(error).split())
        source = os.pathsep.join(files) or "the pod's service account"
        raise ClusterError(f"cannot use {source}: {problem}. Check that `kubectl get pods` works.") from None
    raise ClusterError(
        f"no cluster is configured: there is no kubeconfig at {listed}. "
        "Point KUBECONFIG at one, or try the job on this machine with `mpilaunch run --local`."
    )


def _from_files(files: list[str], wanted: str | None) -> Credentials:
    from kubernetes import client
    from kubernetes.config import kube_config

    merger = kube_config.KubeConfigMerger(os.pathsep.join(files))
    documents = list(merger.config_files.values())
    name = _context_name(documents, wanted)
    context = _entries(documents, "context")[name]
    cluster = _entries(documents, "cluster").get(context["cluster"], {})
    user = _entries(documents, "user").get(context.get("user"), {})
    if "://" not in cluster.get("server", "://"):
        raise ValueError(f"the server {cluster['server']} needs https:// before it")
    if user.get("tokenFile"):  # As for kubectl, the file wins.
        user.pop("token", None)
    loader = kube_config.KubeConfigLoader(
        merger.config, name, config_base_path=None, config_persister=merger.save_changes
    )
    with _raising_what_is_logged(user.get("exec") or {}):
        loader.load_and_set(configuration := client.Configuration())
    expires = loader.expiry.timestamp() if hasattr(loader, "expiry") else None
    namespace = context.get("namespace") or "default"
    return Credentials(configuration, namespace, name, cluster.get("proxy-url"), _impersonation(user), expires)


def _entries(documents: list[dict[str, Any]], kind: str) -> dict[Any, dict[str, Any]]:
    """Among several files the first wins, as for kubectl."""
    return {each["name"]: each.get(kind) or {} for file in reversed(documents) for each in file.get(f"{kind}s") or []}


def _context_name(documents: list[dict[str, Any]], wanted: str | None) -> str:
    """The library would take the last file's current context."""
    contexts = _entries(documents, "context")
    name = wanted or next(filter(None, (document.get("current-context") for document in documents)), None)
    if name in contexts:
        return str(name)
    known = ", ".join(sorted(contexts)) or "none"
    if wanted:
        raise InputError(f"--context: there is no context {wanted!r}. The kubeconfig has: {known}.")
    raise ClusterError(f"the kubeconfig has no current context. Choose one with --context; it has: {known}.")


def _impersonation(user: dict[str, Any]) -> list[tuple[str, str]]:
    """The library ignores these, and so would act with the user's own rights."""
    extras = (user.get("as-user-extra") or {}).items()
    headers = [
        ("Impersonate-User", user.get("as")),
        ("Impersonate-Uid", user.get("as-uid")),
        *(("Impersonate-Group", group) for group in user.get("as-groups") or []),
        *((f"Impersonate-Extra-{quote(key, safe='')}", value) for key, values in extras for value in values),
    ]
    return [(name, str(value).encode().decode("latin-1")) for name, value in headers if value]


@contextlib.contextmanager
def _raising_what_is_logged(plugin: dict[str, Any]) -> Iterator[None]:
    """The library only logs that a plugin failed, and would go on with no credentials."""
    errors: list[str] = []

    def keep(record: logging.LogRecord) -> bool:
        is_the_librarys = record.module == "kube_config"
        errors.extend([record.getMessage()] if is_the_librarys else [])
        return not is_the_librarys

    # With no handler at all, logging would install one that prints.
    root, silent = logging.getLogger(), logging.NullHandler()
    root.addFilter(keep)
    root.addHandler(silent)
    try:
        yield
    finally:
        root.removeFilter(keep)
        root.removeHandler(silent)
    if errors:
        is_missing = "No such file" in errors[0]
        fix = (
            plugin.get("installHint", "Install it.")
            if is_missing
            else "Log in again, so that `kubectl get pods` works."
        )
        problem = "is not installed" if is_missing else f"failed: {errors[0].removeprefix('exec: ').rstrip('.')}"
        raise LoginFailedError(" ".join(f"the kubeconfig's plugin {plugin.get('command')} {problem}. {fix}".split()))
