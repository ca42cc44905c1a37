"""The options of sbatch, salloc and srun up to Slurm 26.05, read as getopt_long reads them."""

from __future__ import annotations

import re
from typing import Dict, Iterable, Mapping, NamedTuple, Sequence

from .errors import EXIT_USAGE, SlurmError

# By long name. An option without a value has the empty text.
Options = Dict[str, str]
# Among options, this stands where a heterogeneous job's next component begins.
NEXT_COMPONENT = (":", "")


class Option(NamedTuple):
    name: str
    letter: str
    value: str  # `=` if it needs one, `?` if it takes one only when attached, and else empty.


def table(*texts: str) -> dict[str, Option]:
    """From words such as `nodes/N=`."""
    found = (re.fullmatch(r"([\w-]+)(?:/(\w))?([=?]?)", word) for text in texts for word in text.split())
    return {match[1]: Option(match[1], match[2] or "", match[3]) for match in found if match}


_EVERYWHERE = """
account/A= acctg-freq= bb= bbf= begin/b= chdir/D= cluster= cluster-constraint= clusters/M= comment=
consolidate-segments constraint/C= container= container-id= context= contiguous core-spec/S= cores-per-socket= cpu-freq=
cpus-per-gpu= cpus-per-task/c= deadline= delay-boot= dependency/d= distribution/m= exclude/x= exclusive? extra=
extra-node-info/B= gpu-bind= gpu-freq= gpus/G= gpus-per-node= gpus-per-socket= gpus-per-task= gres= gres-flags= help/h
hint= hold/H job-name/J= licenses/L= mail-type= mail-user= mcs-label= mem= mem-bind= mem-per-cpu= mem-per-gpu=
mem-update= mincpus= network= nice? no-kill/k? nodefile/F= nodelist/w= nodes/N= ntasks/n= ntasks-per-core=
ntasks-per-gpu= ntasks-per-node= ntasks-per-socket= ntasks-per-tres= oom-kill-step? overcommit/O oversubscribe/s
partition/p= power= prefer= priority= profile= qos/q= quiet/Q reboot reservation= resources= resv-ports? runtime=
segment= signal= sockets-per-node= spread-job spread-segments stepmgr switches= tasks-per-node= thread-spec=
threads-per-core= time/t= time-min= tmp= tres-bind= tres-per-task= usage use-min-nodes verbose/v version/V wckey=
"""
_STDIO = "error/e= export= input/i= open-mode= output/o= parsable propagate? test-only"
# Of pyxis, Shifter and SageMaker HyperPod.
_PLUGINS = """
container-image= container-mounts= container-workdir= container-name= container-save= container-env=
container-mount-home no-container-mount-home container-remap-root no-container-remap-root container-entrypoint
no-container-entrypoint container-entrypoint-log container-writable container-readonly image= module= auto-resume=
"""
SBATCH = table(
    _EVERYWHERE,
    _STDIO,
    _PLUGINS,
    "array/a= batch= export-file= external get-user-env? gid= ignore-pbs kill-on-invalid-dep= no-requeue requeue?",
    "uid= wait/W wait-all-nodes= wrap=",
)
SALLOC = table(_EVERYWHERE, _PLUGINS, "bell immediate/I? kill-command/K? no-bell no-shell wait-all-nodes= x11?")
SRUN = table(
    _EVERYWHERE,
    _STDIO,
    _PLUGINS,
    "accel-bind= async bcast? bcast-exclude= compress? cpu-bind= cpu_bind= disable-status/X epilog= exact",
    "external-launcher? het-group= ignore-signals= immediate/I? interactive jobid= kill-on-bad-exit/K? label/l mpi=",
    "msg-timeout= multi-prog no-allocate/Z overlap? pack-group= preserve-env/E prolog= pty? quit-on-interrupt",
    "relative/r= send-libs? slurmd-debug= task-epilog= task-prolog= threads/T= treewidth= unbuffered/u wait/W=",
    "wait-for-children whole x11?",
)
_SYNONYMS = {
    "tasks-per-node": "ntasks-per-node",
    "ntasks-per-tres": "ntasks-per-gpu",
    "cpu_bind": "cpu-bind",
    "cluster": "clusters",
}
# Scripts abbreviate as their own Slurm allowed, so these do not make an abbreviation ambiguous.
_LATECOMERS = {
    *table(_PLUGINS),
    *[
        "async",
        "consolidate-segments",
        "external",
        "external-launcher",
        "extra",
        "ignore-signals",
        "mem-update",
        "oom-kill-step",
    ],
    *["resources", "resv-ports", "runtime", "segment", "spread-segments", "stepmgr", "treewidth", "wait-for-children"],
}


def parse(
    words: Sequence[str], known: Mapping[str, Option], exactly: Iterable[str] = (), permute: bool = False
) -> tuple[list[tuple[str, str]], list[str]]:
    """The options in order, and the other words. Those named in `exactly` cannot be abbreviated."""
    found: list[tuple[str, str]] = []
    left, others, unabbreviated = list(words), [], set(exactly)
    while left and left[0] != "--" and (permute or (left[0].startswith("-") and left[0] != "-")):
        word = left.pop(0)
        if word.startswith("--"):
            found.append(_long(word, left, known, unabbreviated))
        elif word.startswith("-") and word != "-":
            found += _short(word, left, known)
        else:
            others.append(word)
    return [(_SYNONYMS.get(name, name), value) for name, value in found], others + left[left[:1] == ["--"] :]


def _long(word: str, left: list[str], known: Mapping[str, Option], unabbreviated: set[str]) -> tuple[str, str]:
    typed, equals, value = word[2:].partition("=")
    names = [typed] if typed in known else sorted(n for n in known if n.startswith(typed) and n not in unabbreviated)
    names = [name for name in names if name not in _LATECOMERS] or names
    if not names:
        raise SlurmError(f"unrecognized option '{word}'.{_suggestion(typed, known)}", EXIT_USAGE)
    if len({_SYNONYMS.get(name, name) for name in names}) > 1:
        raise SlurmError(f"option '{word}' is ambiguous. Write one of --{', --'.join(names)}.", EXIT_USAGE)
    option = known[names[0]]
    if equals and not option.value:
        raise SlurmError(f"option '--{option.name}' doesn't allow an argument. Remove ={value}.", EXIT_USAGE)
    return option.name, value if equals or option.value != "=" else _next_word(left, f"--{option.name}")


def _short(word: str, left: list[str], known: Mapping[str, Option]) -> Iterable[tuple[str, str]]:
    for position, letter in enumerate(word[1:], 2):
        option = next((option for option in known.values() if option.letter == letter), None)
        if option is None:
            raise SlurmError(f"invalid option -- '{letter}'. --help lists the options.", EXIT_USAGE)
        if option.value:
            yield option.name, word[position:] or (_next_word(left, f"-{letter}") if option.value == "=" else "")
            return
        yield option.name, ""


def _next_word(left: list[str], option: str) -> str:
    if not left:
        raise SlurmError(f"option '{option}' requires an argument. Add one.", EXIT_USAGE)
    return left.pop(0)


def _suggestion(typed: str, known: Mapping[str, Option]) -> str:
    import difflib

    near = difflib.get_close_matches(typed, known, 1)
    return f" Did you mean --{near[0]}?" if near else " --help lists the options."


def from_environment(env: Mapping[str, str], prefix: str, names: str) -> Options:
    """`names` has words such as `TIMELIMIT:time`, or just `GRES` where the option has the same name."""
    pairs = (word.partition(":") for word in names.split())
    return {
        option or variable.lower().replace("_", "-"): env[prefix + variable]
        for variable, _, option in pairs
        if env.get(prefix + variable)
    }
