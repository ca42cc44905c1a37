"""Reads the options of a script, of the SBATCH_* variables and of the command line, in Slurm's order."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ...runtime.slurm.semantics import values
from ...runtime.slurm.semantics.errors import EXIT_USAGE, SlurmError
from ...runtime.slurm.semantics.options import NEXT_COMPONENT, SBATCH, Options, from_environment, parse

_VARIABLES = """ACCOUNT ACCTG_FREQ ARRAY_INX:array BATCH BURST_BUFFER:bb CLUSTERS CONSTRAINT CONTAINER CONTAINER_ID
CORE_SPEC CPUS_PER_GPU DEBUG:verbose DELAY_BOOT DISTRIBUTION ERROR EXCLUSIVE EXPORT GET_USER_ENV GPU_BIND GPU_FREQ GPUS
GPUS_PER_NODE GPUS_PER_SOCKET GPUS_PER_TASK GRES GRES_FLAGS HINT IGNORE_PBS INPUT JOB_NAME MEM_BIND MEM_PER_CPU
MEM_PER_GPU MEM_PER_NODE:mem NETWORK NO_KILL NO_REQUEUE OPEN_MODE OUTPUT OVERCOMMIT PARTITION POWER PROFILE QOS
REQ_SWITCH:switches REQUEUE RESERVATION SEGMENT_SIZE:segment SIGNAL SPREAD_JOB THREAD_SPEC THREADS_PER_CORE
TIMELIMIT:time TRES_BIND TRES_PER_TASK USE_MIN_NODES WAIT WAIT_ALL_NODES WCKEY"""
# Of each group, the option that is given in the stronger place cancels the others.
_RIVALS = (("mem", "mem-per-cpu", "mem-per-gpu"), ("requeue", "no-requeue"), ("cpus-per-task", "cpus-per-gpu"))


def script_text(data: bytes, notes: list[str]) -> str:
    text = data.removeprefix(b"\xef\xbb\xbf").decode("utf-8", "surrogateescape")
    if not text.strip():
        raise SlurmError("Batch script is empty! Give one, or a command with --wrap.")
    if "\0" in text:
        raise SlurmError("The script contains a NUL character. Save it as UTF-8, or run a program with --wrap.")
    if not text.startswith("#!"):
        raise SlurmError("This does not look like a batch script. Make its first line #!/bin/bash, or the like.")
    if "\r#SBATCH" in text:
        raise SlurmError("The script's lines end in CR alone, so it would read as one. Convert it with mac2unix.")
    if "\r\n" in text:
        notes.append("the script has DOS line breaks, which Slurm would refuse; it runs with UNIX ones")
    return text.replace("\r\n", "\n")


def directives(script: str, source: str, notes: list[str]) -> list[tuple[str, str]]:
    sections: list[list[str]] = [[]]
    lines = script.split("\n")
    end = next((n for n, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")), len(lines))
    for number, line in enumerate(lines[:end], 1):
        if directive := re.match("#(?:SBATCH|SLURM)(.*)", line):
            said = _words(directive[1], f"{source}: line {number}")
            if said[:1] and said[0].lower() in ("hetjob", "packjob"):
                sections.append([])
                notes += [f"what follows {said[0]} on line {number} is ignored, as by Slurm"] if said[1:] else []
            else:
                sections[-1] += said
    late = next((number for number, line in enumerate(lines[end:], end + 1) if line.startswith("#SBATCH")), None)
    if late:
        notes.append(f"the #SBATCH on line {late} comes after the first command, so it is ignored, as by Slurm")
    if any(line.startswith(("#PBS", "#BSUB")) for line in lines[:end]):
        notes.append("#PBS and #BSUB lines have no effect here")
    return [pair for words in sections for pair in (NEXT_COMPONENT, *_options(words))][1:]


def _options(words: list[str]) -> list[tuple[str, str]]:
    found, stray = parse(words, SBATCH)
    if stray:
        raise SlurmError(f"Invalid directive found in batch script: {stray[0]}. Put a value in quotes.", EXIT_USAGE)
    return found


def _words(text: str, where: str) -> list[str]:
    """Unlike in a shell, `#` starts a comment in the middle of a word, and a backslash does not protect a space."""
    words: list[str] = []
    word, quote, escaped = None, "", False
    for letter in text:
        if letter.isspace() and not quote:
            words += [] if word is None else [word]
            word, escaped = None, False
        elif escaped or letter == "\\":
            word, escaped = (word or "") + letter * escaped, not escaped
        elif letter == quote or (letter in "\"'" and not quote):
            word, quote = word or "", "" if quote else letter
        elif letter == "#" and not quote:
            break
        else:
            word = (word or "") + letter
    if quote:
        raise SlurmError(f"{where}: Unmatched `{quote}` in [{text.strip()[:200]}]. Close the quote.")
    return words if word is None else [*words, word]


def variables(env: Mapping[str, str], prefix: str) -> list[tuple[str, str]]:
    found = from_environment(env, prefix, _VARIABLES).items()
    # Any value turns a switch on, as in Slurm.
    return [(name, value if SBATCH[name].value == "=" else "") for name, value in found]


def in_order(*places: list[tuple[str, str]]) -> Options:
    """From the weakest place to the strongest."""
    options: Options = {}
    for place in places:
        given: Options = {}
        for name, value in place:
            given.pop({"requeue": "no-requeue", "no-requeue": "requeue"}.get(name, name), None)
            given[name] = value
        given = values.without_tres(given)
        values.check(given)
        beaten = {name for rivals in _RIVALS if given.keys() & set(rivals) for name in rivals}
        options = {**{name: value for name, value in options.items() if name not in beaten}, **given}
    return options
