"""squeue's filters and columns, for the client and for a job that asks about itself."""

from __future__ import annotations

import re
import time
from dataclasses import replace
from typing import Callable, Iterable, Mapping, Sequence

from ...model.hostlist import expand, ranges_of
from .errors import SlurmError
from .job import CLUSTER_NAME
from .jobinfo import SHORT_STATES, JobInfo, format_time
from .options import table
from .values import format_duration

OPTIONS = table(
    "account/A= all/a array/r format/o= Format/O= help jobs/j= long/l me name/n= noheader/h partition/p= qos/q=",
    "clusters/M= json local noconvert nodelist/w= sort/S= start states/t= user/u= version/V",
)
_DEFAULT = "%.18i %.9P %.8j %.8u %.2t %.10M %.6D %R"
_LONG = "%.18i %.9P %.8j %.8u %.8T %.10M %.9l %.6D %R"
_START = "%.18i %.9P %.8j %.8u %.2t %.19S %.6D %R"
ACTIVE = ("PENDING", "RUNNING", "COMPLETING")


def _time_left(job: JobInfo) -> str:
    return format_duration(job.time_limit - job.elapsed, True) if job.time_limit else "UNLIMITED"


# By letter: the name for --Format, the heading, and the value.
_FIELDS: dict[str, tuple[str, str, Callable[[JobInfo], object]]] = {
    "i": ("jobarrayid", "JOBID", lambda job: job.options.get("label", job.label)),
    "A": ("jobid", "JOBID", lambda job: job.id),
    "F": ("arrayjobid", "ARRAY_JOB_ID", lambda job: job.array_id),
    "K": ("arraytaskid", "ARRAY_TASK_ID", lambda job: "N/A" if job.index is None else job.index),
    "P": ("partition", "PARTITION", lambda job: job.partition),
    "j": ("name", "NAME", lambda job: job.name),
    "u": ("username", "USER", lambda job: job.user),
    "a": ("account", "ACCOUNT", lambda job: job.options.get("account", "(null)")),
    "q": ("qos", "QOS", lambda job: job.options.get("qos", "(null)")),
    "k": ("comment", "COMMENT", lambda job: job.options.get("comment", "(null)")),
    "E": ("dependency", "DEPENDENCY", lambda job: job.options.get("dependency", "(null)")),
    "t": ("statecompact", "ST", lambda job: SHORT_STATES[job.state]),
    "T": ("state", "STATE", lambda job: job.state),
    "M": ("timeused", "TIME", lambda job: format_duration(job.elapsed, True)),
    "l": ("timelimit", "TIME_LIMIT", lambda job: job.limit(True)),
    "L": ("timeleft", "TIME_LEFT", _time_left),
    "D": ("numnodes", "NODES", lambda job: job.nodes),
    "C": ("numcpus", "CPUS", lambda job: job.cpus * job.nodes),
    "m": ("minmemory", "MIN_MEMORY", lambda job: job.options.get("mem", job.options.get("mem-per-cpu", 0))),
    "b": ("tres-per-node", "TRES_PER_NODE", lambda job: f"gres/gpu:{job.gpus}" if job.gpus else "N/A"),
    "N": ("nodelist", "NODELIST", lambda job: job.node_list),
    "r": ("reason", "REASON", lambda job: job.reason),
    "R": ("reasonlist", "NODELIST(REASON)", lambda job: f"({job.reason})" if job.state == "PENDING" else job.node_list),
    "V": ("submittime", "SUBMIT_TIME", lambda job: format_time(job.submitted, "N/A")),
    "S": ("starttime", "START_TIME", lambda job: format_time(job.started, "N/A")),
    "e": ("endtime", "END_TIME", lambda job: format_time(job.expected_end, "N/A")),
    "o": ("command", "COMMAND", lambda job: job.command),
    "B": ("batchhost", "EXEC_HOST", lambda job: "".join(expand(job.node_list)[:1]) or "n/a"),
    "c": ("mincpus", "MIN_CPUS", lambda job: job.cpus),
    "f": ("feature", "FEATURES", lambda job: job.options.get("constraint", "(null)")),
    "Z": ("workdir", "WORK_DIR", lambda job: job.workdir),
}


def states_named(text: str) -> set[str]:
    long_names = {**{short: state for state, short in SHORT_STATES.items()}, **{each: each for each in SHORT_STATES}}
    names = text.upper().split(",")
    unknown = next((name for name in names if name not in long_names and name != "ALL"), None)
    if unknown is not None:
        raise SlurmError(f"Invalid job state specified: {unknown}. Use all, or some of {', '.join(SHORT_STATES)}.")
    return set(SHORT_STATES) if "ALL" in names else {long_names[name] for name in names}


FILTERS: dict[str, Callable[[JobInfo, str], bool]] = {
    "jobs": JobInfo.answers_to,
    "name": lambda job, wanted: job.name == wanted,
    "user": lambda job, wanted: job.user == wanted,
    "states": lambda job, wanted: job.state in states_named(wanted),
    "partition": lambda job, wanted: job.partition == wanted,
    "account": lambda job, wanted: job.options.get("account") == wanted,
    "qos": lambda job, wanted: job.options.get("qos") == wanted,
    "nodelist": lambda job, wanted: wanted in expand(job.node_list),
}


def require_this_cluster(options: Mapping[str, str]) -> None:
    for name in set(options.get("clusters", "all").split(",")) - {"all", CLUSTER_NAME}:
        raise SlurmError(f"No cluster {name!r} known: the only one is {CLUSTER_NAME}. --context chooses another.")


def select(jobs: Iterable[JobInfo], filters: Mapping[str, str]) -> list[JobInfo]:
    """Each filter is a list with commas."""
    states_named(filters.get("states", "all"))
    try:
        lists = {
            name: expand(filters[name]) if name == "nodelist" else filters[name].split(",")
            for name in FILTERS.keys() & filters
        }
    except ValueError:
        raise SlurmError(f"Invalid hostlist: {filters['nodelist']}. Write it like n1,n2 or n[1-4].") from None
    return [job for job in jobs if all(any(FILTERS[name](job, each) for each in lists[name]) for name in lists)]


def queued(jobs: Sequence[JobInfo], options: Mapping[str, str]) -> list[JobInfo]:
    shown = select(jobs, {"states": "PENDING" if "start" in options else ",".join(ACTIVE), **options})
    if "jobs" in options and "," not in options["jobs"] and not select(jobs, {"jobs": options["jobs"]}):
        raise SlurmError("Invalid job id specified. `sacct` lists the jobs that are still known.")
    shown = sorted(shown, key=lambda job: (job.partition, job.state != "PENDING", job.id))
    for key in reversed(options["sort"].split(",")) if "sort" in options else ():
        value = _field(key.lstrip("+-"))[2]
        shown.sort(key=lambda job: str(value(job)).rjust(20, "0"), reverse=key.startswith("-"))
    return shown


def squeue(jobs: Sequence[JobInfo], options: Mapping[str, str]) -> list[str]:
    letters = {name: letter for letter, (name, _, _) in _FIELDS.items()}
    form = _LONG if "long" in options else _START if "start" in options else _DEFAULT
    form = form_from_names(options["Format"], letters, "job") if "Format" in options else options.get("format", form)
    shown, above = queued(jobs, options), [time.ctime()] * ("long" in options)
    above += [f"CLUSTER: {CLUSTER_NAME}"] * ("clusters" in options)
    heading = [] if "noheader" in options else [*above, _row(form, None)]
    return heading + [_row(form, job) for job in (shown if "array" in options else _fold_arrays(shown))]


def _fold_arrays(jobs: list[JobInfo]) -> list[JobInfo]:
    groups: dict[object, list[JobInfo]] = {}
    for job in jobs:
        waits = job.index is not None and job.state == "PENDING"
        groups.setdefault((job.array_id, job.reason) if waits else job.id, []).append(job)

    def folded(first: JobInfo, *others: JobInfo) -> JobInfo:
        throttle = "".join(first.options.get("array", "").partition("%")[1:])
        label = f"{first.array_id}_[{ranges_of(str(job.index) for job in (first, *others))}{throttle}]"
        return replace(first, options={**first.options, "label": label}) if others else first

    return [folded(*group) for group in groups.values()]


def _field(letter: str) -> tuple[str, str, Callable[[JobInfo], object]]:
    if letter not in _FIELDS:
        raise SlurmError(f"Invalid job format specification: {letter}. The fields here are {' '.join(_FIELDS)}.")
    return _FIELDS[letter]


def form_from_names(names: str, letters: Mapping[str, str], what: str) -> str:
    items = [re.fullmatch(r"([^:]*)(?::(\.?[0-9]{0,4})(.*))?", item) for item in names.split(",")]
    for item in items:
        if item and item[1].lower() not in letters:
            raise SlurmError(f"Invalid {what} format specification: {item[1]}. There are {', '.join(letters)}.")
    return "".join(f"%{20 if i[2] is None else i[2]}{letters[i[1].lower()]}{i[3] or ''}" for i in items if i)


def _row(form: str, job: JobInfo | None) -> str:
    def cell(match: re.Match[str]) -> str:
        _, heading, value = _field(match[3])
        text, width = str(value(job)) if job else heading, int(match[2] or 0)
        return (text[:width].rjust if match[1] else text[:width].ljust)(width) if width else text

    return re.sub(r"%(\.?)([0-9]{0,4})([A-Za-z])", cell, form)
