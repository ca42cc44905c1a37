"""Calls a verb of the runtime in a job's pod."""

from __future__ import annotations

from ...runtime.model.config import BUNDLE
from ...runtime.model.podstate import ROLE_LABEL
from .api import Api, Object


def runtime_command(pod: Object, *arguments: str) -> list[str]:
    """The pod's own command with another verb: which Python it has depends on the job."""
    container = next(each for each in pod["spec"]["containers"] if each["name"] == container_of(pod))
    return [*container["command"][: container["command"].index(BUNDLE) + 1], *arguments]


def container_of(pod: Object) -> str:
    return str(pod["metadata"]["labels"][ROLE_LABEL])


def ask_launcher(api: Api, pod: Object, *request: str) -> bytes | None:
    return api.execute(pod["metadata"]["name"], container_of(pod), runtime_command(pod, *request))
