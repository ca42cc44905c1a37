"""The few API calls that pods make, with their service account."""

from __future__ import annotations

import contextlib
import http.client
import json
import os
import socket
import ssl
from pathlib import Path
from typing import Any, Iterator
from urllib.parse import quote

from ..model.config import JobConfig
from ..model.podstate import JOB_LABEL, ROLE_LABEL

_ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")
_TIMEOUT = 5


class ApiError(Exception):
    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status
        # Refusals do not pass: the job's objects or its account are gone.
        self.may_pass = status not in (401, 403, 404)


def _server() -> tuple[str, int]:
    return os.environ.get("KUBERNETES_SERVICE_HOST", ""), int(os.environ.get("KUBERNETES_SERVICE_PORT", "443"))


def api_server_answers() -> bool:
    """Needs no credentials. It tells a pod whether it is the one that is cut off."""
    try:
        socket.create_connection(_server(), timeout=2).close()
    except OSError:
        return False
    return True


class JobApi:
    def __init__(self, config: JobConfig, namespace: str) -> None:
        name, statefulsets = config.name, f"/apis/apps/v1/namespaces/{namespace}/statefulsets"
        self._record = f"/api/v1/namespaces/{namespace}/configmaps/{name}-record"
        self._sizes = {f"{statefulsets}/{each}": size for each, size in config.statefulsets.items()}
        selector = quote(f"{JOB_LABEL}={name},{ROLE_LABEL}=worker")
        self._pods = f"/api/v1/namespaces/{namespace}/pods?labelSelector={selector}&resourceVersion=0"

    def read_record(self) -> dict[str, str]:
        return dict(call_api("GET", self._record).get("data", {}))

    def write_record(self, data: dict[str, str]) -> None:
        call_api("PATCH", self._record, {"data": data})

    def replicas(self) -> int:
        return sum(int(call_api("GET", f"{path}/scale")["spec"].get("replicas", 0)) for path in self._sizes)

    def scale(self, is_up: bool) -> None:
        """The first goes last, so that it tells of all."""
        for path, size in reversed(list(self._sizes.items())):
            try:
                call_api("PATCH", f"{path}/scale", {"spec": {"replicas": size if is_up else 0}})
            except ApiError as error:
                if error.status != 404 or len(self._sizes) == 1:  # One that was deleted must not keep the others.
                    raise

    def worker_pods(self) -> list[dict[str, Any]]:
        return list(call_api("GET", self._pods)["items"])

    def watch_worker_pods(self, seconds: int) -> Iterator[dict[str, Any]]:
        """Each pod as it is now, and again whenever it changes."""
        with _response("GET", f"{self._pods}&watch=true&timeoutSeconds={seconds}", timeout=seconds) as events:
            for line in events:
                yield json.loads(line)["object"]


def call_api(method: str, path: str, body: object = None) -> Any:
    with _response(method, path, body) as response:
        return json.loads(response.read())


@contextlib.contextmanager
def _response(
    method: str, path: str, body: object = None, timeout: float = _TIMEOUT
) -> Iterator[http.client.HTTPResponse]:
    try:
        # The token is read each time, because the kubelet renews it.
        headers = {
            "Authorization": f"Bearer {(_ACCOUNT / 'token').read_text()}",
            "Content-Type": "application/merge-patch+json" if method == "PATCH" else "application/json",
        }
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_verify_locations(_ACCOUNT / "ca.crt")
        with contextlib.closing(http.client.HTTPSConnection(*_server(), timeout=timeout, context=context)) as server:
            server.request(method, path, None if body is None else json.dumps(body), headers)
            response = server.getresponse()
            if response.status >= 300:
                raise ApiError(f"the API server answered {response.status} to {method} {path}", response.status)
            yield response
    except (OSError, http.client.HTTPException) as error:
        raise ApiError(f"the API server cannot be reached: {error}") from error
