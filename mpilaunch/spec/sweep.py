"""One job for each combination of some values."""

from __future__ import annotations

import itertools
import math
import re
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..runtime.pod.command import shell_script
from .arguments import with_arguments
from .job import Job

MAX_POINTS = 1000


@dataclass(frozen=True)
class Sweep:
    points: Sequence[Mapping[str, str]]
    at_once: int = 0  # No limit.

    @classmethod
    def over(cls, values: Mapping[str, Iterable[object]], at_once: int | None) -> Sweep:
        texts = {name: [each] if isinstance(each, str) else list(map(str, each)) for name, each in values.items()}
        for name, each in texts.items():
            if not re.fullmatch(r"\w[\w.-]*", name, re.ASCII) or not each:
                raise InputError(f"over: {name!r} needs a plain name and some values, like lr=0.1,0.01.")
        if not texts or (count := math.prod(map(len, texts.values()))) > MAX_POINTS:
            problem = f"these are {count:,} jobs, and a sweep has up to {MAX_POINTS:,}" if texts else "it is required"
            raise InputError(f"over: {problem}. Give a name and a few values, like lr=0.1,0.01.")
        if at_once is not None and at_once < 1:
            raise InputError(f"at_once: {at_once} is out of range. Make it at least 1.")
        return cls([dict(zip(texts, each, strict=True)) for each in itertools.product(*texts.values())], at_once or 0)

    def job_at(self, job: Job, index: int) -> Job:
        return with_values(job, self.points[index])


def with_values(job: Job, values: Mapping[str, str]) -> Job:
    """Each goes where its {name} stands. One that stands nowhere becomes an option of the command."""
    pattern, used = re.compile(rf"(?<!\$)\{{({'|'.join(map(re.escape, values))})\}}"), set()

    def filled(text: str, quote: Callable[[str], str] = str) -> str:
        used.update(pattern.findall(text))
        return pattern.sub(lambda found: quote(values[found[1]]), text)

    if isinstance(job.command, str):
        command: list[str] | str = filled(job.command, shlex.quote)
    else:
        last = [filled(each, shlex.quote if shell_script(job.command) else str) for each in job.command[-1:]]
        command = [*map(filled, job.command[:-1]), *last]
    changes: dict[str, object] = {
        "env": {name: filled(value) for name, value in job.env.items()},
        "setup": job.setup and filled(job.setup, shlex.quote),
    }
    given = set(used)
    changes |= {"output": list(map(filled, job.outputs)) or None, "log_dir": job.log_dir and filled(job.log_dir)}
    options = [word for name, value in values.items() if name not in given for word in (f"--{name}", value)]
    return job.model_copy(update={**changes, "command": with_arguments(command, options) if options else command})


def folder_for(name: str, values: Mapping[str, str]) -> Path:
    """For the output of the job with this name and these values."""
    sweep, _, index = name.rpartition("-")
    own = f"{index}-{','.join(map('='.join, values.items()))}"
    return Path(sweep, re.sub(r"[^\w=,.+-]", "_", own, flags=re.ASCII)[:100])
