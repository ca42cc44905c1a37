"""Fetches from pods in which ranks can still run: a pool's, or those of a job that has not ended."""

from __future__ import annotations

import contextlib
import logging
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

from ...errors import ClusterError
from ...manifests.bundle import offering_zip
from ...runtime.model.failures import counted, some_of
from ...runtime.model.podstate import SUBMITTED_ANNOTATION
from ...runtime.results.items import ListRequest, Scope, Wanted
from ...runtime.wire.frames import Frames
from ..kube.api import Api, ApiError
from ..kube.podstream import ConnectionLostError, conversation
from ..state.snapshot import Snapshot, take_snapshot
from .merging import Merger
from .offers import PodOffer

Opener = Callable[[], AbstractContextManager[Frames[Any, Any]]]
# By label, in the order in which pods get a name. None for one that does not run.
Sources = Callable[[], Mapping[str, Opener | None]]

_log = logging.getLogger("mpilaunch")
_TRIES, _CALLS_AT_ONCE = 5, 8


def pods_of(api: Api, name: str) -> Mapping[str, Opener | None]:
    snapshot = take_snapshot(api, name)
    pods = {f"worker-{number}": snapshot.running_worker(number) for number in range(snapshot.shape.workers)}
    if snapshot.shape.pool and snapshot.shape.layout.has_launcher_pod:
        pods["bastion"] = snapshot.running_launcher
    lent = b"" if snapshot.shape.pool or snapshot.shape.output else offering_zip()
    return {label: partial(conversation, api, pod, "offer", lent=lent) if pod else None for label, pod in pods.items()}


def only(sources: Sources, workers: Sequence[int] | None) -> Sources:
    labels = [f"worker-{number}" for number in workers or ()]
    return lambda: {label: each for label, each in sources().items() if not labels or label in labels}


def start_of(snapshot: Snapshot, api: Api) -> float:
    """By this machine's clock. The server's is known only to the second, and too early a time loses nothing."""
    submitted = snapshot.job["metadata"]["annotations"].get(SUBMITTED_ANNOTATION)
    return float(submitted) if submitted else snapshot.created - (api.now() - time.time()) - 1


def listing(scope: Scope, wanted: Sequence[Wanted] = (), workdir: str | None = None, run: str = "") -> ListRequest:
    return {"kind": "list", "scope": scope, "wanted": list(wanted), "workdir": workdir or "", "run": run}


def fetch_live(sources: Sources, request: ListRequest, merger: Merger) -> None:
    def once() -> None:
        openers = sources()
        with _offers(openers, request) as offers:
            merger.merge(offers)
        merger.problems += [f"{label} does not run" for label, opener in openers.items() if not opener]

    resuming(once, merger)


def names_on(sources: Sources, request: ListRequest) -> str:
    """In a few words. Empty if there are none."""
    with _offers(sources(), request) as offers:
        names = sorted({item.name for offer in offers for item in offer.items()})
    return some_of(names, shown=10)


def resuming(fetch: Callable[[], None], merger: Merger) -> None:
    """It gives up only after several tries that bring nothing."""
    failures, needs_a_login = 0, False
    while True:
        before = merger.received
        try:
            return fetch()
        except (ConnectionLostError, ApiError) as error:
            if isinstance(error, ApiError) and error.status == 401:
                if not needs_a_login:
                    _log.warning(f"log in to the cluster again ({error.detail}); the files are fetched then")
                needs_a_login = True
                time.sleep(1)
                continue
            failures = 1 + failures * (merger.received == before)
            if getattr(error, "status", 0) == 403:
                raise
            if failures == _TRIES:
                why = str(error).partition(". ")[0].rstrip(".")
                raise ClusterError(f"the download broke off: {why}. The same command goes on with it.") from None
            _log.info("the download broke off; going on with it")
            time.sleep(0.25 * 2**failures)


def report(merger: Merger, place: Path | str) -> None:
    """Raises ClusterError if anything is missing."""
    replaced = f", {merger.replaced:,} in place of an older one" if merger.replaced else ""
    present = f"; {merger.present:,} needed no copying" if merger.present else ""
    if merger.written or merger.present:
        _log.info(f"brought back {counted(merger.written, 'file')} to {place}{replaced}{present}")
    if merger.problems:
        raise ClusterError(f"some files did not come back: {'; '.join(merger.problems[:10])}.")


def place_of(folder: Path, wanted: Sequence[Wanted]) -> str:
    return ", ".join(dict.fromkeys(os.path.normpath(os.path.join(folder, *each.named)) for each in wanted))


@contextlib.contextmanager
def _offers(openers: Mapping[str, Opener | None], request: ListRequest) -> Iterator[list[PodOffer]]:
    with contextlib.ExitStack() as stack:

        def call(label: str, opener: Opener) -> PodOffer:
            return PodOffer(stack.enter_context(opener()), request, label)

        with ThreadPoolExecutor(_CALLS_AT_ONCE) as pool:
            calls = [pool.submit(call, label, opener) for label, opener in openers.items() if opener]
        yield [each.result() for each in calls]
