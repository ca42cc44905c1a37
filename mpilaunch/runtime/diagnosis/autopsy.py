"""From how a process ended, its last words and its pod's state, to a cause."""

from __future__ import annotations

import re
import signal
from dataclasses import replace
from typing import NamedTuple

from ..model import failures
from ..model.record import Cause, Failure
from ..system.cgroup import Pressure, readable
from .lastwords import LastWords, last_words
from .rules import RULES, SHM_FULL, Rule

NO_RULE = "No rule fits its output, so mpilaunch does not know why."
_SHOWN_LINES = 30
_WAS_KILLED = r"Killed|SIGKILL|signal 9\b|exitcode *: -9|exit code -9|return code = -9"
_IN_NATIVE_CODE = "The fault is in compiled code. PYTHONFAULTHANDLER=1 shows which line of Python called it."
_CRASHES: dict[int, str] = {
    signal.SIGSEGV: f"{_IN_NATIVE_CODE} Large arrays on the stack need `ulimit -s unlimited`.",
    signal.SIGFPE: f"It divided by zero, or trapped a NaN. {_IN_NATIVE_CODE}",
    signal.SIGILL: "It was built for a newer CPU than its node has. Build it without -march=native.",
    signal.SIGXFSZ: "It wrote a file larger than `ulimit -f` allows.",
    signal.SIGXCPU: "It used more CPU time than `ulimit -t` allows.",
}


class Finding(NamedTuple):
    failure: Failure
    lost_peer: bool


def examine(plain: Failure, who: str, status: int, tail: bytes, pressure: Pressure) -> Finding:
    """`plain` is what is known without a look, and `who` names the process and its pod."""
    words = last_words(tail)
    cause = _from_the_kernel(who, status, words, pressure) or _from_the_rules(who, status, words, pressure)
    lost_peer = not cause and words.lost_peer
    if not cause:
        message = f"{plain.cause.message}: {words.exception[:300]}" if words.exception else plain.cause.message
        cause = Cause(plain.cause.code, message, f"{_without_a_rule(status, words)} {plain.cause.fix}".strip())
    return Finding(replace(plain, cause=replace(cause, evidence="\n".join(words.lines[-_SHOWN_LINES:]))), lost_peer)


def examine_setup(what: str, pod: str, status: int, tail: bytes, pressure: Pressure) -> Failure:
    plain, words = failures.setup_failed(pod, status, what), last_words(tail)
    cause = _from_the_kernel(f"{what} on {pod}", status, words, pressure) or plain.cause
    return replace(plain, cause=replace(cause, evidence="\n".join(words.lines[-_SHOWN_LINES:])))


def _without_a_rule(status: int, words: LastWords) -> str:
    if words.lost_peer:
        return "It lost its connection to another rank, and no rank failed otherwise: one may have left too early."
    if status == -signal.SIGKILL:
        return "The kernel did not kill it for memory, and mpilaunch does not know who did."
    return "" if words.exception else NO_RULE


def _from_the_kernel(who: str, status: int, words: LastWords, pressure: Pressure) -> Cause | None:
    """An earlier kill for memory does not explain this end, unless a launcher reports it only now."""
    since = pressure.seconds_since_oom_kill
    if since is None:
        return None
    if since < 3 and failures.shell_code(status) == 128 + signal.SIGKILL:
        return failures.out_of_memory(who, pressure.memory_limit and readable(pressure.memory_limit)).cause
    if since < 90 and re.search(_WAS_KILLED, words.error):
        return failures.out_of_memory(
            f"a child of {who}", pressure.memory_limit and readable(pressure.memory_limit)
        ).cause
    return None


def _from_the_rules(who: str, status: int, words: LastWords, pressure: Pressure) -> Cause | None:
    no_space = "No space left on device" in words.error and pressure.shm_free < pressure.shm_size / 50
    is_a_bus_error = failures.shell_code(status) == 128 + signal.SIGBUS
    if is_a_bus_error and pressure.shm_free > pressure.shm_size / 2:
        fix = f"A file that it had mapped, such as a data set, was cut short. Or it was /dev/shm: {SHM_FULL.fix}"
        return Cause("crashed", f"{who} was killed by SIGBUS, with {readable(pressure.shm_free)} of /dev/shm free", fix)
    if is_a_bus_error or no_space:
        return _cause(SHM_FULL, who, "", pressure)
    for rule in RULES:
        looks_back = rule.precedes_nccl_error and "nccl" in words.error.lower()
        match = re.search(rule.pattern, words.everything if looks_back else words.error, re.MULTILINE)
        # A script may survive a command that it lacks, and then fail for another reason.
        if match and (rule.code != "command-not-found" or status in (2, failures.EXIT_NOT_FOUND)):
            return _cause(rule, who, next(filter(None, match.groups()), ""), pressure)
    if -status in _CRASHES:
        return Cause("crashed", f"{who} {failures.describe_status(status)}", _CRASHES[-status])
    return None


def _cause(rule: Rule, who: str, detail: str, pressure: Pressure) -> Cause:
    size = f", which holds {readable(pressure.shm_size)}" if rule is SHM_FULL and pressure.shm_size else ""
    return Cause(rule.code, f"{who} {rule.meaning.format(detail)}{size}", rule.fix)
