"""A run's own copy of the working tree, for when another run is using the tree with other code."""

from __future__ import annotations

import contextlib
import os
import shutil
import stat
import time

from ..model.config import TICK, Paths
from .store import CodeStore
from .tree import Clash, Tree
from .versions import conflict_path, content_of, status_of, walk


def open_copy(paths: Paths, run: str, version: int) -> None:
    """It has all that the tree has, such as what setup built, and no file in common with it."""
    paths.trees.mkdir(exist_ok=True)
    tree, copy = Tree(paths), Tree(paths, run)
    with tree.locked():
        if copy.version == version:
            return
        shutil.rmtree(copy.directory, ignore_errors=True)
        copy.directory.mkdir()
        (paths.trees / f"{run}.opened").touch()
        for name, path, status in walk(tree.directory):
            if stat.S_ISDIR(status.st_mode):
                os.mkdir(copy.directory / name, status.st_mode | stat.S_IRWXU)
            else:
                with contextlib.suppress(FileNotFoundError):
                    shutil.copy2(path, copy.directory / name, follow_symlinks=False)
        copy.spared = tree.spared
        time.sleep(TICK)
        copy.save(0, tree.entries)
        copy.update(CodeStore(paths.store), version)
    time.sleep(TICK)


def open_copies(paths: Paths) -> list[str]:
    return sorted(path.stem for path in paths.trees.glob("*.opened"))


def close_copy(paths: Paths, run: str) -> list[Clash]:
    """Moves what the run wrote into the tree. After an OSError the rest stays in the copy, where `cp` finds it."""
    tree, copy, clashes = Tree(paths), Tree(paths, run), []
    with tree.locked():
        opened, began = status_of(paths.trees / f"{run}.opened"), status_of(paths.run_marker(run))
        bases = {}
        for name, path, status in walk(copy.directory) if opened and began else ():
            assert opened and began
            if status.st_ctime_ns < began.st_mtime_ns or copy.is_untouched(name, status):
                continue
            target = tree.path_of(name)
            if stat.S_ISDIR(status.st_mode):
                with contextlib.suppress(OSError):
                    os.makedirs(target, exist_ok=True)
                continue
            os.makedirs(os.path.dirname(target), exist_ok=True)
            present = status_of(target)
            if not present:
                bases.update({name: copy.entries[name]} if name in copy.entries else {})
            elif not _descends(copy, tree, name, present, opened.st_mtime_ns):
                content = content_of(path)
                if content != content_of(target):
                    target = conflict_path(target, content)
                    clashes.append(Clash(name, os.path.relpath(target, tree.directory)))
            os.replace(path, target)
        if bases:
            tree.adopt(bases)
        shutil.rmtree(copy.directory, ignore_errors=True)
        for path_of_run in paths.trees.glob(f"{run}.*"):
            path_of_run.unlink()
    return clashes


def _descends(copy: Tree, tree: Tree, name: str, present: os.stat_result, opened_at: int) -> bool:
    """Whether the copy began with what the tree has now."""
    theirs, ours = (entry.content if entry else None for entry in (tree.base_of(name), copy.base_of(name)))
    is_as_then = present.st_ctime_ns < opened_at or tree.is_untouched(name, present)
    return theirs == ours and is_as_then and not stat.S_ISDIR(present.st_mode)
