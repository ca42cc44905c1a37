"""Gets code that is too large for the manifests into a job: straight to its launcher, or onto a staging volume."""

from __future__ import annotations

import contextlib
import logging
import time
from pathlib import Path

from ..errors import ClusterError
from ..runtime.podstate import obstacle_of
from .api import Api, ApiError, Object
from .monitor import Monitor
from .podstream import ConnectionLostError, conversation
from .snapshot import main_state
from .syncing import OnProgress, sync_directory

_log = logging.getLogger("mpilaunch")
_TRIES = 4


def upload_to_launcher(api: Api, name: str, directory: Path, on_progress: OnProgress | None) -> None:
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
                    sync_directory(frames, directory, on_progress)
                return
            except (ConnectionLostError, ApiError) as error:
                if not tries_left or getattr(error, "status", 0) == 403:
                    raise
                if monitor.until(lambda: monitor.status.finished, 3):
                    return
                _log.info("the upload broke off; starting it again")


def await_launcher(monitor: Monitor, why: str | None = None) -> Object | None:
    """The running launcher, or None if the job has ended. A long wait is explained."""
    said = None
    while not monitor.until(lambda: monitor.snapshot.running_launcher or monitor.status.finished, 3):
        waiting = monitor.status.waiting
        if waiting and waiting != said:
            _log.info(f"waiting: {waiting}" + (f"; {why}" if why and not said else ""))
            said = waiting
    return None if monitor.status.finished else monitor.snapshot.running_launcher


def upload_to_staging(api: Api, pod_name: str, directory: Path, timeout: float, on_progress: OnProgress | None) -> None:
    began, said = time.monotonic(), None
    while "running" not in main_state(pod := api.get("Pod", pod_name) or _vanished(pod_name)):
        obstacle, waited = obstacle_of(pod), time.monotonic() - began
        if waited > timeout or pod["status"].get("phase") == "Failed":
            reason = obstacle.text if obstacle else f"its state is {main_state(pod) or pod['status'].get('phase')}"
            raise ClusterError(
                f"the pod that writes to the staging volume did not start: {reason}. Check `staging` and the image."
            )
        if obstacle and obstacle.code != said:
            _log.info(f"waiting: {obstacle.text}")
            said = obstacle.code
        time.sleep(min(2, 0.2 + waited / 20))
    with conversation(api, pod, "stage") as frames:
        sync_directory(frames, directory, on_progress)


def _vanished(pod_name: str) -> Object:
    raise ClusterError(f"the pod {pod_name} was deleted before the code was uploaded. Submit the job again.")
