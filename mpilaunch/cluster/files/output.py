"""Fetches what a job has left at its end: from its launcher, from its keeper, or from the staging volume."""

from __future__ import annotations

import contextlib
import copy
import logging
import os
import secrets
import socket
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...errors import ClusterError, InputError
from ...runtime.model.podstate import FETCHED_ANNOTATION, QUEUE_LABEL, ROLE_LABEL
from ...runtime.results.items import Wanted
from ..kube.api import Api, ApiError, Object
from ..kube.podstream import ConnectionLostError, conversation
from ..state.monitor import Monitor
from ..state.snapshot import Snapshot, take_snapshot
from ..state.status import results_of, written_record
from .delivery import await_helper
from .fetching import fetch_live, listing, only, place_of, pods_of, report, resuming, start_of
from .merging import Merger
from .offers import PodOffer

_log = logging.getLogger("mpilaunch")
_OF_A_CONTROLLER = ("batch.kubernetes.io/", "controller-uid", "job-name", "scheduling.", "kueue.")


class JobFiles:
    def __init__(self, api: Api, snapshot: Snapshot, folder: Path, path: str | None = None) -> None:
        """The job's `output`, or else what it has at that path."""
        self._api = api
        self._snapshot = snapshot
        self._folder = folder
        self._chosen = [] if path is None else [Wanted.copy(path) if path else Wanted("", ".")]
        self._wanted = self._chosen or [Wanted.output(each) for each in snapshot.shape.output]
        self._merger = Merger(folder, self._wanted, start_of(snapshot, api))
        self._has_fetched = False

    def fetch_at_the_end(self, monitor: Monitor) -> None:
        """A launcher that is asked early stays for the download, whatever else it would do."""
        while not monitor.status.finished:
            monitor.until(lambda: monitor.snapshot.running_launcher or monitor.status.finished)
            with contextlib.suppress(ConnectionLostError, ApiError):
                if launcher := monitor.snapshot.running_launcher:
                    self._fetch_from(launcher)
                    monitor.until(lambda: monitor.status.finished)
            monitor.until(lambda: monitor.status.finished, 0.5)
        self._snapshot = monitor.snapshot
        self.fetch(is_owner=True)

    def fetch(self, is_owner: bool = False) -> None:
        """The job has ended. To anyone but the client that ran it, results that were fetched before are no error."""
        if not self._has_fetched:
            resuming(lambda: self._fetch_once(is_owner), self._merger)
        kept = written_record(self._snapshot).results
        self._merger.problems += [kept["problem"]] if kept and kept["problem"] else []
        self._report()

    def fetch_meanwhile(self, worker: int | None) -> None:
        sources = only(lambda: pods_of(self._api, self._snapshot.name), None if worker is None else [worker])
        fetch_live(sources, listing("paths", self._chosen), self._merger)
        self._report()

    def _report(self) -> None:
        report(self._merger, self._folder if self._chosen else place_of(self._folder, self._wanted))
        if self._chosen and not self._merger.matched:
            name = self._snapshot.name
            raise InputError(f"the job {name} has no new file at that path. `mpilaunch cp {name}:` fetches all it has.")

    def _fetch_once(self, is_owner: bool) -> None:
        snapshot = self._snapshot = take_snapshot(self._api, self._snapshot.name)
        record = written_record(snapshot)
        results = results_of(snapshot, record)
        if record.results and results and results.state == "waiting":
            pod = snapshot.live_pod(record.results["pod"])
            with contextlib.nullcontext(pod) if pod else _reader(self._api, snapshot) as holder:
                if self._fetch_from(holder):
                    return
            snapshot = take_snapshot(self._api, snapshot.name)
        if place := snapshot.job["metadata"]["annotations"].get(FETCHED_ANNOTATION):
            text = f"the results of {snapshot.name} have been fetched already, to {place}"
            if self._chosen or (is_owner and place != _here(self._folder)):
                raise ClusterError(f"{text}.")
            _log.info(text)
        elif results or (record.attempt and not record.results):
            raise ClusterError(
                f"the results of {snapshot.name} went with its pods before they were fetched. "
                "`staging` keeps them on a volume."
            )

    def _fetch_from(self, pod: Object) -> bool:
        with conversation(self._api, pod, "offer") as frames:
            offer = PodOffer(frames, listing("held", self._chosen), "worker-{}")
            if offer.is_absent:
                return False
            self._merger.merge([offer])
            self._has_fetched = True
            if self._merger.problems:
                _log.info(f"the job still has them; `mpilaunch cp {self._snapshot.name}: FOLDER` tries again")
            elif not offer.has_others:
                self._mark_fetched()
                offer.release()
        return True

    def _mark_fetched(self) -> None:
        metadata = {"uid": self._snapshot.uid, "annotations": {FETCHED_ANNOTATION: _here(self._folder)}}
        with contextlib.suppress(ApiError):
            self._api.patch("Job", self._snapshot.name, {"metadata": metadata})


def _here(folder: Path) -> str:
    return f"{socket.gethostname()}:{os.fsencode(folder.resolve()).decode(errors='replace')}"


@contextlib.contextmanager
def _reader(api: Api, snapshot: Snapshot) -> Iterator[Object]:
    """A pod like the one that wrote to the staging volume. It ends by itself, and goes with the job."""
    writer = snapshot.job if snapshot.shape.layout.has_launcher_pod else api.get("Job", f"{snapshot.name}-results")
    volumes = snapshot.job["spec"]["template"]["spec"]["volumes"]
    bundle = next(each for each in volumes if each["name"] == "mpilaunch-bundle")
    owner = api.get("ConfigMap", bundle["projected"]["sources"][0]["configMap"]["name"])
    if not writer or not owner:
        folder = f"results/{snapshot.name}"
        raise ClusterError(f"some of the job's objects are gone. Its results are in {folder} on the staging volume.")
    name = f"{snapshot.name}-reader-{secrets.token_hex(3)}"
    pod = _pod_like(writer["spec"]["template"], name, ["hold", f"{snapshot.name}-{snapshot.uid}"])
    reference = {key: owner["metadata"][key] for key in ("name", "uid")}
    pod["metadata"]["ownerReferences"] = [{"apiVersion": "v1", "kind": "ConfigMap", **reference}]
    if queue := writer["metadata"]["labels"].get(QUEUE_LABEL):  # Only where Kueue lets no pod past.
        pod["metadata"]["labels"][QUEUE_LABEL] = queue
    api.create(pod)
    try:
        yield await_helper(api, "staging", snapshot.shape.start_timeout, fieldSelector=f"metadata.name={name}")
    finally:
        with contextlib.suppress(ApiError):
            api.delete("Pod", name)


def _pod_like(template: Object, name: str, verb: Sequence[str]) -> Object:
    metadata, spec = template["metadata"], copy.deepcopy(template["spec"])
    main = next(each for each in spec["containers"] if each["name"] == metadata["labels"][ROLE_LABEL])
    main.update(name="staging", command=[*main["command"][:-1], *verb])
    spec["containers"] = [main]
    spec.pop("schedulerName", None)
    spec["schedulingGates"] = [each for each in spec.get("schedulingGates", []) if "kueue." not in each["name"]]
    labels, annotations = (
        {key: value for key, value in metadata.get(part, {}).items() if not key.startswith(_OF_A_CONTROLLER)}
        for part in ("labels", "annotations")
    )
    about = {"name": name, "labels": {**labels, ROLE_LABEL: "staging"}, "annotations": annotations}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": about, "spec": spec}
