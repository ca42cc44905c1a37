"""Finds the cluster as kubectl would: KUBECONFIG, then ~/.kube/config, then the pod's own service account."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import yaml

from ...errors import ClusterError, InputError

_POD_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")


def load_credentials(context: str | None) -> tuple[Any, str, str | None]:
    """The kubernetes library's configuration, the default namespace, and the context's name."""
    from kubernetes import client, config

    configuration = client.Configuration()
    listed = os.environ.get("KUBECONFIG") or "~/.kube/config"
    files = [
        path
        for path in map(os.path.expanduser, listed.split(os.pathsep))
        if os.path.isfile(path) and os.path.getsize(path)
    ]
    try:
        if files:
            chosen = _choose_context(files, context)
            config.load_kube_config(os.pathsep.join(files), chosen["name"], configuration)
            return configuration, chosen["context"].get("namespace") or "default", chosen["name"]
        if "KUBERNETES_SERVICE_HOST" in os.environ and not context:
            config.load_incluster_config(configuration)
            return configuration, _POD_NAMESPACE.read_text().strip(), None
    except (config.ConfigException, yaml.YAMLError, OSError, ValueError, TypeError, KeyError, AttributeError) as error:
        # A YAML error quotes the line, which may hold a token.
        problem = "it is not valid YAML" if isinstance(error, yaml.YAMLError) else " ".join(str(error).split())
        source = os.pathsep.join(files) or "the pod's service account"
        raise ClusterError(f"cannot use {source}: {problem}. Check that `kubectl get pods` works.") from None
    raise ClusterError(
        f"no cluster is configured: there is no kubeconfig at {listed}. "
        "Point KUBECONFIG at one, or try the job on this machine with `mpilaunch run --local`."
    )


def _choose_context(files: list[str], wanted: str | None) -> dict[str, Any]:
    """Among several files the first wins, as for kubectl. The library would take the last one's current context."""
    documents = [yaml.safe_load(Path(file).read_bytes()) or {} for file in files]
    contexts = {each["name"]: each for document in reversed(documents) for each in document.get("contexts") or []}
    name = wanted or next(filter(None, (document.get("current-context") for document in documents)), None)
    if name in contexts:
        return dict(contexts[name])
    known = ", ".join(sorted(contexts)) or "none"
    if wanted:
        raise InputError(f"--context: there is no context {wanted!r}. The kubeconfig has: {known}.")
    raise ClusterError(f"the kubeconfig has no current context. Choose one with --context; it has: {known}.")
