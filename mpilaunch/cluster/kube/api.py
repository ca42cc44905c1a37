"""Requests to the API server, in plain JSON. The library's typed APIs take over a second to load."""

from __future__ import annotations

import contextlib
import email.utils
import json
import logging
import socket
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

import urllib3

from ...errors import ClusterError
from .credentials import load_credentials

Object = dict[str, Any]

_KINDS = {
    "Pod": ("v1", "pods"),
    "Event": ("v1", "events"),
    "Service": ("v1", "services"),
    "ConfigMap": ("v1", "configmaps"),
    "Secret": ("v1", "secrets"),
    "ServiceAccount": ("v1", "serviceaccounts"),
    "Job": ("batch/v1", "jobs"),
    "StatefulSet": ("apps/v1", "statefulsets"),
    "Role": ("rbac.authorization.k8s.io/v1", "roles"),
    "RoleBinding": ("rbac.authorization.k8s.io/v1", "rolebindings"),
    "NetworkPolicy": ("networking.k8s.io/v1", "networkpolicies"),
    "volcano": ("scheduling.volcano.sh/v1beta1", "podgroups"),
    "coscheduling": ("scheduling.x-k8s.io/v1alpha1", "podgroups"),
}
_CONNECT_TIMEOUT, _READ_TIMEOUT = 10, 30
_PARALLEL_REQUESTS = 16
_METADATA_ONLY = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1, */*"


class ApiError(ClusterError):
    """`status` is HTTP's, or 0 if no answer came."""

    def __init__(self, status: int, detail: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.detail = detail

    @property
    def is_missing_right(self) -> bool:
        """RBAC's 403, as opposed to admission's."""
        return self.status == 403 and ((" cannot " in self.detail and "User " in self.detail) or "RBAC" in self.detail)


def kind_of(manifest: Object) -> str:
    """The key in our table, which tells the two PodGroups apart."""
    if manifest["kind"] != "PodGroup":
        return str(manifest["kind"])
    return next(kind for kind, (version, _) in _KINDS.items() if version == manifest["apiVersion"])


class Api:
    def __init__(self, namespace: str | None = None, context: str | None = None) -> None:
        from kubernetes.client.rest import RESTClientObject

        self._configuration, default_namespace, self.context = load_credentials(context)
        self.namespace = namespace or default_namespace
        self._configuration.connection_pool_maxsize = _PARALLEL_REQUESTS
        self._pool = RESTClientObject(self._configuration).pool_manager
        self._pool.connection_pool_kw["socket_options"] = _socket_options()
        self._clock_skew = 0.0
        self._authorization: tuple[int, dict[str, str]] = 0, {}
        logging.getLogger("urllib3").setLevel(logging.ERROR)

    def now(self) -> float:
        """The server's time, to compare with its timestamps."""
        return time.time() + self._clock_skew

    def get(self, kind: str, name: str) -> Object | None:
        try:
            return self._json("GET", self._path(kind, name))
        except ApiError as error:
            if error.status == 404:
                return None
            raise

    def list(self, kind: str, **query: str) -> Object:
        return self._json("GET", self._path(kind), query)

    def list_metadata(self, kind: str, **query: str) -> Sequence[Object]:
        accept = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
        return self._json("GET", self._path(kind), query, accept=accept)["items"] or []

    def create(self, manifest: Object, dry_run: bool = False) -> Object:
        """Of a ConfigMap, which is large, only the metadata comes back."""
        query = {"fieldValidation": "Strict", "fieldManager": "mpilaunch", **({"dryRun": "All"} if dry_run else {})}
        accept = _METADATA_ONLY if manifest["kind"] == "ConfigMap" else "*/*"
        return self._json("POST", self._path(kind_of(manifest)), query, manifest, accept)

    def patch(self, kind: str, name: str, patch: Object) -> None:
        self._json("PATCH", self._path(kind, name), {}, patch, accept=_METADATA_ONLY)

    def delete(self, kind: str, name: str, keep_dependents: bool = False) -> bool:
        """Returns whether it was there."""
        policy = "Orphan" if keep_dependents else "Background"
        try:
            self._json("DELETE", self._path(kind, name), {"propagationPolicy": policy})
        except ApiError as error:
            if error.status != 404:
                raise
            return False
        return True

    def watch(self, kind: str, version: str, **query: str) -> Stream:
        query = {**query, "watch": "true", "resourceVersion": version, "timeoutSeconds": "240"}
        return Stream(self._request("GET", self._path(kind), query, read_timeout=270))

    def log(self, pod: str, **query: str) -> Stream:
        return Stream(self._request("GET", f"{self._path('Pod', pod)}/log", query, read_timeout=300))

    def execute(self, pod: str, container: str, command: Sequence[str], timeout: float = 30) -> bytes | None:
        """The command's standard output, or None if it failed or the pod cannot be reached."""
        import websocket

        try:
            connection = self.open_exec(pod, container, command)
        except ApiError:
            return None
        output, verdict = bytearray(), bytearray()
        with contextlib.closing(connection), contextlib.suppress(websocket.WebSocketException, OSError):
            connection.settimeout(timeout)
            while frame := connection.recv():
                {1: output, 3: verdict}.get(frame[0], bytearray()).extend(frame[1:])
        return bytes(output) if b'"Success"' in verdict else None

    def open_exec(self, pod: str, container: str, command: Sequence[str], **options: str) -> Any:
        """A websocket on which each frame's first byte names its stream."""
        query = [("container", container), ("stdout", "true"), *options.items()]
        return self._open_websocket(pod, "exec", query + [("command", word) for word in command])

    def forward_port(self, pod: str, port: int) -> Any:
        """A socket to this port on the pod's loopback."""
        from kubernetes.stream import ws_client

        connection = self._open_websocket(pod, "portforward", [("ports", str(port))])
        return ws_client.PortForward(connection, [port]).socket(port)

    def _open_websocket(self, pod: str, action: str, query: Sequence[tuple[str, str]]) -> Any:
        import websocket
        from kubernetes.stream import ws_client

        url = ws_client.get_websocket_url(f"{self._configuration.host}{self._path('Pod', pod)}/{action}", query)
        websocket.setdefaulttimeout(_READ_TIMEOUT)
        try:
            connection = ws_client.create_websocket(self._configuration, url, self._headers())
        except (websocket.WebSocketException, OSError) as error:
            status = getattr(error, "status_code", 0)
            reason = f"you need the right to pods/{action}" if status == 403 else str(error).split(" -+-+- ")[0]
            raise ApiError(status, reason, f"cannot reach into the pod {pod}: {reason}.") from None
        connection.settimeout(None)
        for option in _socket_options():
            connection.sock.setsockopt(*option)
        return connection

    def _path(self, kind: str, name: str | None = None) -> str:
        version, plural = _KINDS[kind]
        root = "/api" if version == "v1" else "/apis"
        return f"{root}/{version}/namespaces/{self.namespace}/{plural}" + (f"/{name}" if name else "")

    def _headers(self) -> dict[str, str]:
        # Asking lets the library renew a token, minutes before it expires, and takes as long as a request.
        second = int(time.time())
        if self._authorization[0] != second:
            settings = self._configuration.auth_settings().values()
            self._authorization = second, {each["key"]: each["value"] for each in settings if each["value"]}
        return self._authorization[1]

    def _json(
        self, method: str, path: str, query: Mapping[str, str] | None = None, body: object = None, accept: str = "*/*"
    ) -> Object:
        response = self._request(method, path, query or {}, body, accept=accept)
        try:
            return dict(json.loads(response.read()))
        except (urllib3.exceptions.HTTPError, OSError) as error:
            raise self._unreachable(error) from None
        except (ValueError, TypeError):
            raise self._unreachable("its answer is not Kubernetes'") from None
        finally:
            response.release_conn()

    def _request(
        self,
        method: str,
        path: str,
        query: Mapping[str, str],
        body: object = None,
        read_timeout: float = _READ_TIMEOUT,
        accept: str = "*/*",
    ) -> Any:
        content = "application/merge-patch+json" if method == "PATCH" else "application/json"
        # A pooled connection may have gone stale, and a busy server asks for a pause. Only a create cannot be repeated.
        repeatable = {"GET", "PATCH", "DELETE"}
        retries = urllib3.Retry(total=4, connect=0, read=1, other=0, allowed_methods=repeatable, raise_on_status=False)
        try:
            response = self._pool.request(
                method,
                f"{self._configuration.host}{path}?{urlencode(query)}",
                body=None if body is None else json.dumps(body),
                headers={**self._headers(), "Content-Type": content, "Accept": accept, "User-Agent": "mpilaunch"},
                timeout=urllib3.Timeout(connect=_CONNECT_TIMEOUT, read=read_timeout),
                retries=retries,
                preload_content=False,
            )
            if response.status >= 300:
                raise _refusal(response.status, response.read())
        except (urllib3.exceptions.HTTPError, OSError) as error:
            raise self._unreachable(getattr(error, "reason", None) or error) from None
        with contextlib.suppress(KeyError, ValueError, TypeError):
            self._clock_skew = email.utils.parsedate_to_datetime(response.headers["Date"]).timestamp() - time.time()
        return response

    def _unreachable(self, reason: object) -> ApiError:
        detail = str(reason).rpartition(": ")[2] or type(reason).__name__
        return ApiError(
            0,
            detail,
            f"cannot reach the cluster at {self._configuration.host}: {detail}. "
            "Check your network and --context, or try the job on this machine with `mpilaunch run --local`.",
        )


class Stream:
    """A long answer, read as it comes. It ends quietly when the connection drops: readers resume by themselves."""

    def __init__(self, response: Any) -> None:
        self._response = response
        self.broken = False

    def batches(self) -> Iterator[list[bytes]]:
        try:
            yield from whole_lines(lambda: self._response.read1(1 << 18))
        except (urllib3.exceptions.HTTPError, OSError, ValueError, AttributeError):
            self.broken = True
        finally:
            self._response.close()

    def abort(self) -> None:
        """Wakes a thread that is reading."""
        with contextlib.suppress(OSError, AttributeError):
            socket.socket.shutdown(self._response.connection.sock, socket.SHUT_RDWR)


def whole_lines(read: Callable[[], bytes]) -> Iterator[list[bytes]]:
    """In batches as they come, and without their newlines."""
    pending = b""
    while chunk := read():
        *lines, pending = (pending + chunk).split(b"\n")
        if lines:
            yield lines


def _socket_options() -> list[tuple[int, int, int]]:
    """Keep-alives, so that a quiet stream notices within a minute that the laptop changed networks."""
    tuning = {"TCP_NODELAY": 1, "TCP_KEEPIDLE": 15, "TCP_KEEPINTVL": 5, "TCP_KEEPCNT": 4}
    known = [
        (socket.IPPROTO_TCP, getattr(socket, name), value) for name, value in tuning.items() if hasattr(socket, name)
    ]
    return [(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1), *known]


def _refusal(status: int, answer: bytes) -> ApiError:
    try:
        detail = str(json.loads(answer)["message"])
    except (ValueError, KeyError, TypeError):
        detail = answer.decode(errors="replace").strip()[:200] or f"HTTP {status}"
    fixes = {
        401: "Log in to the cluster again.",
        403: "Ask the cluster's administrator for that right, or use another namespace.",
    }
    return ApiError(
        status, detail, f"the cluster refused a request: {detail.rstrip('.')}. {fixes.get(status, '')}".strip()
    )
