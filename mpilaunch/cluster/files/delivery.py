"""Gets code that is too large for the manifests into a job: straight to its launcher, or onto a staging volume."""

from __future__ import annotations

import contextlib
import logging
import time
from collections.abc import Callable

from ...errors import ClusterError
from ...manifests.codefiles import CodeFolder
from ...runtime.model.podstate import JOB_LABEL, ROLE_LABEL, first_obstacle
from ..kube.api import Api, ApiError, Object
from ..kube.podstream import ConnectionLostError, conversation
from ..state.evidence import unstartable_container
from ..state.monitor import Monitor
from ..state.snapshot import main_state
from .syncing import OnProgress, sync_directory

_log = logging.getLogger("mpilaunch")
_TRIES = 4


def upload_to_launcher(api: Api, name: str, folder: CodeFolder, on_progress: OnProgress | None) -> None:
    """Returns early if the job ends first: its status then says why."""
    with contextlib.closing(Monitor(api, name)) as monitor:
        for tries_left in reversed(range(_TRIES)):
            launcher = await_launcher(
                monitor, "the code is uploaded when the job starts, so this command stays until then"
            )
            if launcher is None:
                return
            try:
                with conversation(api, launcher) as frames:
                    sync_directory(frames, folder, on_progress)
                return
            except (ConnectionLostError, ApiError) as error:
                if not tries_left or getattr(error, "status", 0) == 403:
                    raise
                if monitor.until(lambda: monitor.status.finished, 3):
                    return
                _log.info("the upload broke off; starting it again")


def await_launcher(monitor: Monitor, why: str | None = None) -> Object | None:
    """The running launcher, or None if the job has ended. A long wait is explained."""
    pod = await_pod(monitor, lambda: monitor.snapshot.running_launcher, why)
    return None if monitor.status.finished else pod


def await_pod(monitor: Monitor, running: Callable[[], Object | None], why: str | None = None) -> Object | None:
    """None if the job has ended, and does not keep its pods."""
    said = None
    while not monitor.until(lambda: running() or monitor.status.finished, 3):
        waiting = monitor.status.waiting
        if waiting and waiting != said:
            _log.info(f"waiting: {waiting}" + (f"; {why}" if why and not said else ""))
            said = waiting
    return None if monitor.status.finished and not monitor.status.kept_until else running()


def upload_to_staging(
    api: Api, name: str, role: str, folder: CodeFolder, timeout: float, on_progress: OnProgress | None
) -> None:
    """Through the pod of this role: one that has the staging volume, or a gate."""
    pod = await_helper(api, role, timeout, labelSelector=f"{JOB_LABEL}={name},{ROLE_LABEL}={role}")
    with conversation(api, pod, "stage") as frames:
        sync_directory(frames, folder, on_progress)


def await_helper(api: Api, role: str, timeout: float, **query: str) -> Object:
    began, said = time.monotonic(), None
    while True:
        pods = api.list("Pod", **query)["items"]
        for pod in pods:
            if "running" in main_state(pod):
                return dict(pod)
        obstacle, waited = first_obstacle(pods), time.monotonic() - began
        if waited > timeout or any(pod["status"].get("phase") == "Failed" for pod in pods):
            unstartable = unstartable_container(pods)
            states = [main_state(pod) or pod["status"].get("phase") for pod in pods]
            reason = (
                obstacle.text if obstacle else unstartable.cause.message if unstartable else f"its state is {states}"
            )
            fix = "Check `staging` and the image" if role == "staging" else "Check the image"
            raise ClusterError(f"the {role} pod, through which files travel, did not start: {reason}. {fix}.")
        if obstacle and obstacle.code != said:
            _log.info(f"waiting: {obstacle.text}")
            said = obstacle.code
        time.sleep(min(2, 0.2 + waited / 20))
