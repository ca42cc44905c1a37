"""The one rule by which files come back. It compares what was shipped, what the user has, and what each pod has.

runtime/shipping/tree.py is its other half, for files on their way to a pod.
"""

from __future__ import annotations

import contextlib
import heapq
import itertools
import logging
import os
import shutil
import stat
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ...manifests.codefiles import PARTIAL_PREFIX
from ...runtime.results.items import CHANGED, EDITED, SHIPPED, Item, Wanted
from ...runtime.shipping.store import DIRECTORY, FILE, LINK
from ...runtime.shipping.versions import conflict_path, content_of, stamp_of, status_of, with_suffix
from .offers import Offer, Pieces
from .partials import Partial
from .target import Target

_log = logging.getLogger("mpilaunch")
_NAMES_AT_ONCE, _NOTES_SHOWN = 1000, 20
# A `NAME.worker-1` of ours has this fraction in its time. That tells it from one that the user has made or edited.
_SECOND, _MARK = 10**9, 314_159_000


@dataclass(eq=False)
class _Version:
    offer: Offer
    item: Item
    content: str = ""  # Its digest or a link's target, once that is needed.
    twins: list[_Version] = field(default_factory=list)  # The same on other pods.
    saved_as: str = ""  # The stamp of the copy here.

    @property
    def label(self) -> str:
        return self.offer.label(self.item)


@dataclass(eq=False)
class _Name:
    """All that pods have under one name."""

    path: str
    versions: list[_Version]
    ancestors: set[str]
    status: os.stat_result | None  # Of what is here.


class _Download(NamedTuple):
    name: _Name
    version: _Version
    place: str
    partial: Partial


class Merger:
    def __init__(
        self, folder: Path, wanted: Sequence[Wanted], since: float, fills_gaps: bool = False, is_shared: bool = False
    ) -> None:
        """`since` is the job's start. `fills_gaps` also takes unchanged files that the user lacks.

        One that `is_shared` merges several jobs, of which the first to bring a name keeps it.
        """
        self.written = self.replaced = self.present = self.received = 0
        self.matched: set[Wanted] = set()
        self.problems: list[str] = []
        self._wanted = wanted
        self._since_ns = since * 1e9
        self._fills_gaps = fills_gaps
        self._target = Target(folder, wanted, self._note)
        self._ours: set[str] | None = set() if is_shared else None
        self._appended: set[tuple[str, str]] = set()
        self._notes: set[str] = set()

    def merge(self, offers: Sequence[Offer]) -> None:
        """After a broken connection, call it again with new offers."""

        def versions_of(offer: Offer) -> Iterator[_Version]:
            return (_Version(offer, item) for item in offer.items())

        in_order = heapq.merge(*map(versions_of, offers), key=lambda each: each.item.order)
        groups = (list(same) for _, same in itertools.groupby(in_order, lambda each: each.item.name))
        while batch := list(itertools.islice(groups, _NAMES_AT_ONCE)):
            with self._failing_alone(self._target.folder), self._target.exclusively():
                self._merge_batch(batch)
        self.problems += [problem for offer in offers for problem in offer.problems]

    def _merge_batch(self, groups: list[list[_Version]]) -> None:
        names = []
        for group in groups:
            with self._failing_alone(os.path.join(self._target.folder, group[0].item.name)):
                names += self._name_for(group)
        self._learn_contents(names)
        downloads: dict[Offer, list[_Download]] = defaultdict(list)
        for name in names:
            with self._failing_alone(name.path):
                for download in self._plan(name):
                    downloads[download.version.offer].append(download)
        for offer, wanted in downloads.items():
            files = [each for each in wanted if each.version.item.kind == FILE]
            contents = offer.contents([(each.version.item, each.partial.start) for each in files])
            for download in wanted:
                with self._failing_alone(download.place, download.partial):
                    self._save(download, next(contents) if download.version.item.kind == FILE else None)
        self._confirm(names)

    def _name_for(self, group: list[_Version]) -> list[_Name]:
        """Only what was made or changed counts."""
        allowed = [each for each in group if self._is_allowed(each)]
        built_on = {each.item.base for each in allowed if each.item.state == CHANGED}
        new = [
            each
            for each in allowed
            if each.item.state == CHANGED or (each.item.state == EDITED and each.item.base not in built_on)
        ]
        chosen = new or (allowed[:1] if self._fills_gaps else [])
        if any(each.item.kind == DIRECTORY for each in chosen):
            self._target.folder_for(group[0].item.name)
        files = [each for each in chosen if each.item.kind != DIRECTORY]
        if not files:
            return []
        status = status_of(path := self._target.path_for(files[0].item))
        if status and stat.S_ISLNK(status.st_mode):
            status = status_of(path := self._target.behind_link(files[0].item, path))
        self.matched.update(each for each in self._wanted if each.covers(files[0].item.name))
        if not new and status:
            self.present += 1
            return []
        # A pod that has what was shipped gives nothing in return for a copy of it.
        giving = [each.item for each in allowed if each.item.state != SHIPPED]
        return [_Name(path, files, {stamp for item in giving for stamp in item.ancestors}, status)]

    def _is_allowed(self, version: _Version) -> bool:
        item = version.item
        problem = "its name is mpilaunch's own" if PARTIAL_PREFIX in item.name else self._target.why_not(item)
        if problem and item.state == CHANGED:
            self._note(f"left out {item.name!r} from {version.label}: {problem}")
        return not problem

    def _learn_contents(self, names: list[_Name]) -> None:
        """A pod reads a file for its digest only if another, or one here, has the same size."""
        unknown: dict[Offer, list[_Version]] = defaultdict(list)
        for name in filter(_has_a_choice, names):
            for version in name.versions:
                item = version.item
                version.content = item.link or (item.base if item.state != CHANGED else "")
                here = [status for _, status in self._places(name, version) if status.st_size == item.size]
                has_rival = any(each.item.size == item.size for each in name.versions if each is not version)
                if not version.content and (has_rival or any(stamp_of(each) not in item.copies for each in here)):
                    unknown[version.offer].append(version)
        for offer, versions in unknown.items():
            for version, digest in zip(versions, offer.digests([each.item for each in versions]), strict=True):
                version.content = digest

    def _places(self, name: _Name, version: _Version) -> Iterator[tuple[str, os.stat_result]]:
        """Where an earlier fetch may have put it."""
        if name.status:
            yield name.path, name.status
            with contextlib.suppress(OSError):
                if status := status_of(labelled := with_suffix(name.path, f".{version.label}")):
                    yield labelled, status

    def _plan(self, name: _Name) -> Iterator[_Download]:
        if not _has_a_choice(name):
            (only,) = name.versions
            yield _Download(name, only, name.path, Partial(name.path, only.item))
            return
        distinct: list[_Version] = []
        for version in name.versions:
            same = (each for each in distinct if (each.item.kind, each.content) == (version.item.kind, version.content))
            twin = next(same, None) if version.content and not version.item.appends else None
            (twin.twins if twin else distinct).append(version)
        for version in distinct:
            places = dict(self._places(name, version))
            labelled = with_suffix(name.path, f".{version.label}")
            is_first = version is distinct[0] and name.path not in (self._ours or ())
            # One that has been beside another pod's stays there, unless the name has become free for it.
            stays_beside = labelled in places and stamp_of(places[labelled]) in version.item.ancestors
            takes_name = is_first and not (stays_beside and stamp_of(places[name.path]) not in name.ancestors)
            place = name.path if takes_name or version.item.appends else labelled
            if version.item.appends:
                is_here = (version.label, place) in self._appended
            else:
                found = [place, *([name.path] if version is distinct[0] else [])]
                is_here = any(self._is_at(version, path, places[path]) for path in found if path in places)
            self.present += is_here
            if not is_here:
                yield _Download(name, version, place, Partial(labelled if len(distinct) > 1 else place, version.item))

    def _is_at(self, version: _Version, path: str, status: os.stat_result) -> bool:
        item = version.item
        is_alike = stat.S_ISLNK(status.st_mode) if item.kind == LINK else status.st_size == item.size
        if stamp_of(status) in item.copies or (is_alike and version.content and content_of(path) == version.content):
            version.saved_as = stamp_of(status)
        return bool(version.saved_as)

    def _save(self, download: _Download, pieces: Pieces | None) -> None:
        name, version, place, partial = download.name, download.version, download.place, download.partial
        if pieces is None:
            partial.make_link()
        else:
            last = partial.fill(self._counted(pieces))
            if last["version"] != version.item.version:
                version.item = version.item._replace(version=last["version"])
            if last["problem"]:
                self.problems.append(f"on {version.label}, {last['problem']}")
                return partial.discard()
            if last["has_moved_on"]:
                self._note(f"{version.item.name} was being written on {version.label}, so the copy may be torn")
        # Only now, since the user may have saved the file during a long download.
        status = status_of(place)
        if status and version.item.appends and stat.S_ISREG(status.st_mode):
            with open(partial.path, "rb") as addition, open(place, "ab") as whole:
                shutil.copyfileobj(addition, whole)
            partial.discard()
        else:
            if status and not self._may_replace(download, status):
                place = self._beside(download)
            elif place != name.path:
                self._note(f"{version.label} has another {version.item.name}; it is saved as {_shown(place)}")
            if place == download.place != name.path and pieces:
                seconds = os.stat(partial.path).st_mtime_ns // _SECOND
                os.utime(partial.path, ns=(seconds * _SECOND + _MARK,) * 2)
            self.replaced += bool(status) and place == download.place
            os.replace(partial.path, place)  # Replaces a link that is there, and does not write through it.
        version.saved_as = stamp_of(os.lstat(place))
        self.written += 1
        self._appended.update([(version.label, place)] if version.item.appends else [])
        if self._ours is not None:
            self._ours.add(place)

    def _may_replace(self, download: _Download, status: os.stat_result) -> bool:
        """Only what the user has not changed."""
        item = download.version.item
        if stat.S_ISDIR(status.st_mode):
            return False
        if not download.version.offer.takes_receipts:
            return status.st_mtime_ns <= item.mtime_ns
        if stamp_of(status) in download.name.ancestors:
            return True
        if download.place != download.name.path:
            return status.st_mtime_ns % _SECOND == _MARK and status.st_ctime_ns < self._since_ns
        if item.base:
            return item.state == CHANGED and content_of(download.place) == item.base
        return max(status.st_mtime_ns, status.st_ctime_ns) < self._since_ns

    def _beside(self, download: _Download) -> str:
        content, place = content_of(download.partial.path), download.place
        if content == content_of(place):
            return place
        aside = conflict_path(download.name.path, content)
        what = "is a folder here" if os.path.isdir(place) else "was changed here"
        self._note(f"{_shown(place)} {what}, and stays; {download.version.label}'s is saved as {_shown(aside)}")
        return aside

    def _confirm(self, names: list[_Name]) -> None:
        """Each pod learns which of the user's files are copies, so that none is later taken for an edit."""
        receipts: dict[Offer, list[tuple[str, str, str]]] = defaultdict(list)
        for name in names:
            saved = [each for each in name.versions if each.saved_as]
            for version in name.versions:
                for copy in saved[:1] + [each for each in saved[1:] if version in (each, *each.twins)]:
                    made_from = version.item.version if version in (copy, *copy.twins) else ""
                    receipts[version.offer].append((version.item.key, copy.saved_as, made_from))
        for offer, rows in receipts.items():
            offer.confirm(rows)

    def _counted(self, pieces: Pieces) -> Pieces:
        for part, data in pieces:
            self.received += len(data)
            yield part, data

    @contextlib.contextmanager
    def _failing_alone(self, path: str, partial: Partial | None = None) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.problems.append(f"cannot write {_shown(path)}: {error.strerror}")
            if partial:
                partial.discard()

    def _note(self, text: str) -> None:
        if text not in self._notes and len(self._notes) <= _NOTES_SHOWN:
            self._notes.add(text)
            more = "there are more such files; look for the names *.worker-* and *.conflict-*"
            _log.warning(text if len(self._notes) <= _NOTES_SHOWN else more)


def _has_a_choice(name: _Name) -> bool:
    return bool(name.status) or len(name.versions) > 1


def _shown(path: str) -> str:
    return os.path.normpath(path)
