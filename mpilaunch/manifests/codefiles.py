"""Which files of a directory are shipped: those that git would not ignore."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from ..runtime.pod.imported import FILES_FOLDER
from ..spec.job import Job

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_NEVER_SHIPPED = {".git", "__pycache__"}
# The second is read last, so it can bring back what git ignores, such as a compiled program.
_IGNORE_FILES = (".gitignore", ".mpilaunchignore")

# Patterns, with what to put before a path of ours and how much to cut from it to make it relative to them.
_Rules = list[tuple["GitIgnoreSpec", str, int]]


@dataclass(frozen=True)
class CodeFile:
    name: str  # Relative, with forward slashes.
    path: Path
    status: os.stat_result


def require_directory(path: Path) -> Path:
    if not os.path.isdir(path):
        raise InputError(f"code: {path} is not a directory. Give the folder that holds your program.")
    return path.resolve()


@dataclass(frozen=True)
class CodeFolder:
    path: Path
    is_submit_directory: bool = False  # Slurm knows nothing of git, and scripts run what they find compiled.
    mounted: Sequence[Path] = ()  # Files and folders from elsewhere that travel with it.
    only_mounted: bool = False

    @property
    def is_withheld(self) -> bool:
        """Nobody means to ship all of their home, keys included, by typing sbatch there."""
        return self.is_submit_directory and Path.home().resolve().is_relative_to(self.path.resolve())

    def files(self) -> list[CodeFile]:
        """Directories, files and links, each directory before its content."""
        root = require_directory(self.path)
        try:
            if not self.is_submit_directory:
                own = () if self.only_mounted else _walk(root, "", _inherited_rules(root), _IGNORE_FILES)
                return [*own, *self._mounted_files(root)]
            old_output = _spec(["/slurm-[0-9]*.out"]), "", 0
            return [] if self.is_withheld else list(_walk(root, "", [old_output], _IGNORE_FILES[1:]))
        except OSError as error:
            raise unreadable(error) from None

    def _mounted_files(self, root: Path) -> Iterator[CodeFile]:
        if self.mounted:
            yield CodeFile(FILES_FOLDER, root, root.stat())
        for number, source in enumerate(path.resolve() for path in self.mounted):
            yield CodeFile(f"{FILES_FOLDER}/{number}", source, source.stat())
            if source.is_dir():
                yield from _walk(source, f"{FILES_FOLDER}/{number}/", [], _IGNORE_FILES)


def code_of(job: Job) -> CodeFolder:
    return CodeFolder(job.code or Path(), bool(job.sbatch), [*job.mounted_files.values()], not job.code)


def unreadable(error: OSError) -> InputError:
    return InputError(f"code: cannot read {error.filename}: {error.strerror}. Fix that, or add it to .mpilaunchignore.")


def _walk(directory: Path, prefix: str, inherited: _Rules, ignore_files: Sequence[str]) -> Iterator[CodeFile]:
    rules = [*inherited, *((spec, "", len(prefix)) for spec in _specs(directory, ignore_files))]
    for entry in sorted(os.scandir(directory), key=lambda entry: entry.name):
        status, name = entry.stat(follow_symlinks=False), prefix + entry.name
        is_directory = stat.S_ISDIR(status.st_mode)
        if entry.name in _NEVER_SHIPPED or _is_ignored(name + "/" * is_directory, rules):
            continue
        if is_directory and os.path.exists(os.path.join(entry.path, "pyvenv.cfg")):
            continue  # A virtual environment works only where it was made.
        if is_directory or stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode):
            yield CodeFile(name, Path(entry.path), status)
        if is_directory:
            yield from _walk(Path(entry.path), f"{name}/", rules, ignore_files)


def _is_ignored(name: str, rules: _Rules) -> bool:
    for spec, before, cut in reversed(rules):
        verdict = spec.check_file(before + name[cut:]).include
        if verdict is not None:
            return bool(verdict)
    return False


def _inherited_rules(root: Path) -> _Rules:
    """Those of the folders above, up to the top of the repository."""
    top = next((folder for folder in [root, *root.parents] if (folder / ".git").exists()), root)
    above = [folder for folder in reversed(root.parents) if folder.is_relative_to(top)]
    rules = [(spec, f"{root.relative_to(folder).as_posix()}/", 0) for folder in above for spec in _specs(folder)]
    # The user named this folder, so a rule that ignores all of it is not meant.
    return [] if any(spec.match_file(before) for spec, before, _ in rules) else rules


def _specs(directory: Path, ignore_files: Sequence[str] = _IGNORE_FILES) -> Iterator[GitIgnoreSpec]:
    for name in ignore_files:
        if (directory / name).is_file():
            lines = (directory / name).read_text("utf-8-sig", "surrogateescape").splitlines()
            yield _spec(filter(_is_pattern, lines))


def _spec(lines: Iterable[str]) -> GitIgnoreSpec:
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(lines)


def _is_pattern(line: str) -> bool:
    """Git passes over a malformed line."""
    try:
        _spec([line])
    except ValueError:
        return False
    return True
