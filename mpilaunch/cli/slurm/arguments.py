"""mpilaunch's own flags among Slurm's options."""

from __future__ import annotations

import functools
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...formats.overriding import Overrides
from ...runtime.slurm.semantics.errors import SlurmError
from ...runtime.slurm.semantics.options import NEXT_COMPONENT, SBATCH, Option, parse, table
from ..flagvalues import ALIASES, KEYS_WITH_FLAGS, flag_for, is_repeatable, is_switch, parse_value

# Slurm's own options say these.
_FROM_SLURM = {
    "name",
    "workers",
    "slots",
    "gpus",
    "output",
    "workdir",
    "time_limit",
    "layout",
    "launcher_patch",
    "log_dir",
}
JOB_KEYS = [key for key in KEYS_WITH_FLAGS if key not in _FROM_SLURM]


@dataclass(frozen=True)
class Arguments:
    options: list[tuple[str, str]]
    words: list[str]
    overrides: Overrides
    context: str | None

    @property
    def namespace(self) -> str | None:
        return self.overrides.values.get("namespace")

    def asks_for(self, *names: str) -> bool:
        return any(name in names for name, _ in self.options)


def read_arguments(
    words: Sequence[str], known: Mapping[str, Option], keys: Iterable[str] = ("namespace",), permute: bool = False
) -> Arguments:
    """Ours must be spelt out, so that they make none of Slurm's abbreviations ambiguous."""
    flags = {"context": "context"}
    for key in keys:
        spellings = [flag_for(key), *ALIASES.get(key, []), *([f"--no-{flag_for(key)[2:]}"] if is_switch(key) else [])]
        flags.update(
            {each[2:]: key for each in spellings if each[1] == "-" and (each[2:] not in known or key == "image")}
        )
    ours = table(*(flag + "=" * (key == "context" or not is_switch(key)) for flag, key in flags.items()))
    read = functools.partial(parse, known={**known, **ours}, exactly=ours.keys() - known.keys(), permute=permute)
    found, others = read(words)
    while others[:1] == [":"]:
        if known is not SBATCH:
            raise SlurmError("only sbatch takes several components here. Drop the `:`.")
        more, others = read(others[1:])
        found += [NEXT_COMPONENT, *more]
    given: dict[str, Any] = {}
    for flag, text in (pair for pair in found if pair[0] in flags):
        key = flags[flag]
        if key != "context" and is_repeatable(key):
            given.setdefault(key, []).append(text)
        else:
            given[key] = not flag.startswith("no-") if key != "context" and is_switch(key) else text
    context = given.pop("context", None)
    overrides = Overrides({key: parse_value(key, value) for key, value in given.items()}, flag_for)
    return Arguments([pair for pair in found if pair[0] not in flags], others, overrides, context)


def print_lines(lines: Iterable[str]) -> int:
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    return 0


def print_version() -> int:
    from importlib.metadata import version

    return print_lines([f"mpilaunch {version('mpilaunch')}"])


def print_help(usage: str, *lists: tuple[str, Iterable[str]]) -> int:
    import textwrap

    print(f"Usage: mpilaunch {usage}")
    for title, names in lists:
        listed = " ".join(f"--{name.replace('_', '-')}" for name in names)
        print(
            f"\n{title}:\n"
            + textwrap.fill(listed, 118, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
        )
    return 0
