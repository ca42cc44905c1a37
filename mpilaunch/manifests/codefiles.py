"""Which files of a directory are shipped: those that git tracks or would not ignore."""

from __future__ import annotations

import functools
import logging
import os
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..errors import InputError
from ..runtime.pod.imported import FILES_FOLDER
from ..spec.job import Job, Replay

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_NEVER_SHIPPED = {".git", "__pycache__"}
# The second is read last, so it can bring back what git ignores, such as a compiled program.
_IGNORE_FILES = (".gitignore", ".mpilaunchignore")

# Of a file that is being downloaded.
PARTIAL_PREFIX = ".mpilaunch-partial-"

_log = logging.getLogger("mpilaunch")


class _Rule(NamedTuple):
    spec: GitIgnoreSpec
    before: str  # What to put before a path of ours, and how much to cut from it, to make it relative to the patterns.
    cut: int
    source: str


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
    outputs: Sequence[str] = ()
    volumes: Sequence[str] = ()  # Where the pods mount them.
    env_files: Sequence[Path] = ()
    replay: Replay = field(default_factory=Replay)

    @property
    def is_withheld(self) -> bool:
        """Nobody means to ship all of their home, keys included, by typing sbatch there."""
        return self.is_submit_directory and Path.home().resolve().is_relative_to(self.path.resolve())

    def files(self) -> list[CodeFile]:
        """Directories, files and links, each directory before its content."""
        return self.survey()[0]

    def survey(self) -> tuple[list[CodeFile], dict[str, str]]:
        """Also why each of the others is left out. Their folders end in a slash."""
        root = require_directory(self.path)
        try:
            if self.replay.code_is_whole:
                walk = _Walk(())
                own = list(walk.of(root, "", []))
            elif self.is_submit_directory:
                old_output = _Rule(_spec(["/slurm-[0-9]*.out"]), "", 0, "sbatch, as an earlier job's output")
                walk = _Walk(_IGNORE_FILES[1:])
                own = [] if self.is_withheld else list(walk.of(root, "", [old_output]))
            else:
                walk = _Walk(_IGNORE_FILES, functools.cache(lambda: _tracked(root)))
                own = [] if self.only_mounted else list(walk.of(root, "", _inherited_rules(root)))
            secret = {path.resolve() for path in self.env_files}
            walk.left_out |= {file.name: "it is the job's env_file" for file in own if secret and file.path in secret}
            files = [
                *(self._as_sent(each) for each in own if each.name not in walk.left_out),
                *self._mounted_files(root),
            ]
            return list(filter(self._was_there, files)), walk.left_out
        except OSError as error:
            raise unreadable(error) from None

    def leads_nowhere(self, link: Path) -> bool:
        """In a pod, as far as can be told from here."""
        target = Path(os.path.normpath(link.parent / os.readlink(link)))
        is_inside = not os.readlink(link).startswith("/") and target.is_relative_to(self.path.resolve())
        return not is_inside and link.exists() and not any(target.is_relative_to(each) for each in self.volumes)

    def _was_there(self, file: CodeFile) -> bool:
        as_of = self.replay.code_as_of
        return as_of is None or file.status.st_ctime_ns <= as_of or stat.S_ISDIR(file.status.st_mode)

    def _as_sent(self, file: CodeFile) -> CodeFile:
        """An output that is a link to a larger disk here is an empty folder for the ranks."""
        is_link = stat.S_ISLNK(file.status.st_mode)
        is_output = is_link and any(f"{os.path.normpath(each)}/".startswith(f"{file.name}/") for each in self.outputs)
        if is_output and file.path.is_dir() and self.leads_nowhere(file.path):
            return CodeFile(file.name, file.path, file.path.stat())
        return file

    def _mounted_files(self, root: Path) -> Iterator[CodeFile]:
        if self.mounted:
            yield CodeFile(FILES_FOLDER, root, root.stat())
        for number, source in enumerate(path.resolve() for path in self.mounted):
            yield CodeFile(f"{FILES_FOLDER}/{number}", source, source.stat())
            if source.is_dir():
                yield from _Walk(_IGNORE_FILES).of(source, f"{FILES_FOLDER}/{number}/", [])


def code_of(job: Job) -> CodeFolder:
    mounted, volumes = (
        [*job.mounted_files.values()],
        [volume.mount for own in job._for_each_group for volume in own.volumes],
    )
    return CodeFolder(
        job.code or Path(), bool(job.sbatch), mounted, not job.code, job.outputs, volumes, job.env_file, job._replay
    )


def unreadable(error: OSError) -> InputError:
    return InputError(f"code: cannot read {error.filename}: {error.strerror}. Fix that, or add it to .mpilaunchignore.")


class _Walk:
    def __init__(self, ignore_files: Sequence[str], tracked: Callable[[], set[str]] = set) -> None:
        self.left_out: dict[str, str] = {}
        self._ignore_files = ignore_files
        self._tracked = tracked

    def of(self, directory: Path, prefix: str, inherited: list[_Rule], above: str = "") -> Iterator[CodeFile]:
        """`above` is why the directory would be left out, had git not tracked something in it."""
        rules = [
            *inherited,
            *(_Rule(spec, "", len(prefix), prefix + name) for spec, name in _specs(directory, self._ignore_files)),
        ]
        for entry in sorted(os.scandir(directory), key=lambda entry: entry.name):
            status, name = entry.stat(follow_symlinks=False), prefix + entry.name
            is_directory = stat.S_ISDIR(status.st_mode)
            why = _why_ignored(name + "/" * is_directory, rules, above or _why_useless(entry, is_directory))
            if entry.name in _NEVER_SHIPPED or entry.name.startswith(PARTIAL_PREFIX):
                self.left_out[name + "/" * is_directory] = "it is never sent"
            elif not (is_directory or stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode)):
                self.left_out[name] = "it is no file, folder or link"
            elif why and (why.endswith(_IGNORE_FILES[1]) or name not in self._tracked()):
                self.left_out[name + "/" * is_directory] = why
            else:
                yield CodeFile(name, Path(entry.path), status)
                if is_directory:
                    yield from self.of(Path(entry.path), f"{name}/", rules, why)


def _why_useless(entry: os.DirEntry[str], is_directory: bool) -> str:
    is_environment = is_directory and os.path.exists(os.path.join(entry.path, "pyvenv.cfg"))
    return "a virtual environment works only where it was made" if is_environment else ""


def _why_ignored(name: str, rules: list[_Rule], otherwise: str) -> str:
    for spec, before, cut, source in reversed(rules):
        result = spec.check_file(before + name[cut:])
        if result.include and result.index is not None:
            return f"it matches `{str(spec.patterns[result.index].pattern).strip()}` of {source}"
        if result.include is not None:
            return "" if source.endswith(_IGNORE_FILES[1]) else otherwise
    return otherwise


def _tracked(root: Path) -> set[str]:
    """With the folders that hold them."""
    if not any((folder / ".git").exists() for folder in [root, *root.parents]):
        return set()
    import subprocess

    try:
        command = ["git", "-C", str(root), "ls-files", "-z", "--recurse-submodules"]
        names = os.fsdecode(subprocess.run(command, capture_output=True, check=True).stdout).split("\0")
    except (OSError, subprocess.CalledProcessError) as error:
        said = os.fsdecode(getattr(error, "stderr", b"")).partition("\n")[0] or error
        _log.warning(f"warning: git cannot list what it tracks ({said}), so .gitignore alone decides what is sent")
        return set()
    return {name[:end] for name in names for end, letter in enumerate(f"{name}/") if letter == "/"}


def _inherited_rules(root: Path) -> list[_Rule]:
    """Those of the folders above, up to the top of the repository."""
    top = next((folder for folder in [root, *root.parents] if (folder / ".git").exists()), root)
    above = [folder for folder in reversed(root.parents) if folder.is_relative_to(top)]
    rules = [
        _Rule(spec, f"{root.relative_to(folder).as_posix()}/", 0, os.path.relpath(folder / name, root))
        for folder in above
        for spec, name in _specs(folder)
    ]
    # The user named this folder, so a rule that ignores all of it is not meant.
    return [] if any(rule.spec.match_file(rule.before) for rule in rules) else rules


def _specs(directory: Path, ignore_files: Sequence[str] = _IGNORE_FILES) -> Iterator[tuple[GitIgnoreSpec, str]]:
    for name in ignore_files:
        if (directory / name).is_file():
            lines = (directory / name).read_text("utf-8-sig", "surrogateescape").splitlines()
            yield _spec(filter(_is_pattern, lines)), name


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
