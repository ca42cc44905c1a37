"""sacct's filters and columns. There is a row for each job, and one for each of its steps."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from ...formats.sbatch.begin import moment_of
from ...runtime.slurm.semantics.errors import SlurmError
from ...runtime.slurm.semantics.job import CLUSTER_NAME
from ...runtime.slurm.semantics.jobinfo import JobInfo, StepInfo, format_time
from ...runtime.slurm.semantics.options import table
from ...runtime.slurm.semantics.squeue import select
from ...runtime.slurm.semantics.values import format_duration
from ..console import say
from .asjson import accounted, as_json

OPTIONS = table(
    "accounts/A= allclusters/L allocations/X allusers/a array brief/b clusters/M= delimiter= duplicates/D endtime/E=",
    "format/o= help/h helpformat/e jobs/j= json long/l me name= noconvert nodelist/N= noheader/n",
    "parsable/p parsable2/P partition/r= qos/q= starttime/S= state/s= units= user/u= version/V",
)
_DEFAULT = "JobID,JobName,Partition,Account,AllocCPUS,State,ExitCode"
_BRIEF = "JobID,State,ExitCode"
_LONG = "JobID,JobName,Partition,NNodes,AllocCPUS,ReqMem,MaxRSS,TotalCPU,Start,End,Elapsed,State,ExitCode,NodeList"


class _Field(NamedTuple):
    width: int  # A negative one aligns to the left.
    of_a_job: Callable[[JobInfo], object]
    of_a_step: Callable[[JobInfo, StepInfo], object] = lambda job, step: ""


def _of_both(width: int, value: Callable[[JobInfo], object]) -> _Field:
    return _Field(width, value, lambda job, step: value(job))


def _cpu_time(value: Callable[[StepInfo], float]) -> _Field:
    def in_words(seconds: float) -> str:
        whole, thousandths = divmod(round(seconds * 1000), 1000)
        is_short = 0 < seconds < 3600
        return f"{whole // 60:02}:{whole % 60:02}.{thousandths:03}" if is_short else format_duration(whole)

    return _Field(10, lambda job: in_words(sum(map(value, job.steps))), lambda job, step: in_words(value(step)))


def _held(shown: Callable[[int], object]) -> _Field:
    """The time for which CPUs were allocated."""
    return _Field(
        10,
        lambda job: shown(int(job.elapsed) * job.cpus * job.nodes),
        lambda job, step: shown(int(step.seconds) * step.cpus),
    )


_CPUS = _Field(10, lambda job: job.cpus * job.nodes, lambda job, step: step.cpus)
_FIELDS: dict[str, _Field] = {
    "JobID": _Field(-12, lambda job: job.label, lambda job, step: f"{job.label}.{step.id}"),
    "JobIDRaw": _Field(-12, lambda job: job.id, lambda job, step: f"{job.id}.{step.id}"),
    "JobName": _Field(10, lambda job: job.name, lambda job, step: step.name),
    "Partition": _Field(10, lambda job: job.partition),
    "Account": _of_both(10, lambda job: job.options.get("account", "")),
    "AllocCPUS": _CPUS,
    "AllocNodes": _Field(10, lambda job: job.nodes, lambda job, step: step.nodes),
    "AllocTRES": _Field(10, lambda job: job.resources, lambda job, step: f"cpu={step.cpus},node={step.nodes}"),
    "Comment": _Field(14, lambda job: job.options.get("comment", "")),
    "Cluster": _of_both(10, lambda job: CLUSTER_NAME),
    "CPUTime": _held(format_duration),
    "CPUTimeRAW": _held(int),
    "Elapsed": _Field(10, lambda job: format_duration(job.elapsed), lambda job, step: format_duration(step.seconds)),
    "ElapsedRaw": _Field(10, lambda job: int(job.elapsed), lambda job, step: int(step.seconds)),
    "End": _Field(19, lambda job: format_time(job.ended), lambda job, step: format_time(step.started + step.seconds)),
    "ExitCode": _Field(8, lambda job: job.exit_code, lambda job, step: step.exit_code),
    "MaxRSS": _Field(10, lambda job: "", lambda job, step: f"{step.kilobytes}K"),
    "NCPUS": _CPUS,
    "NNodes": _Field(8, lambda job: job.nodes, lambda job, step: step.nodes),
    "NodeList": _Field(15, lambda job: job.node_list or "None assigned", lambda job, step: step.node_list(job)),
    "NTasks": _Field(8, lambda job: job.options.get("ntasks", ""), lambda job, step: step.tasks),
    "QOS": _Field(10, lambda job: job.options.get("qos", "")),
    "Reason": _Field(22, lambda job: job.reason),
    "ReqMem": _Field(10, lambda job: job.options.get("mem", "")),
    "ReqCPUS": _CPUS._replace(width=8),
    "ReqTRES": _Field(10, lambda job: job.resources),
    "Restarts": _Field(8, lambda job: job.restarts),
    "Start": _Field(19, lambda job: format_time(job.started), lambda job, step: format_time(step.started)),
    "State": _Field(10, lambda job: job.state, lambda job, step: step.state),
    "Submit": _Field(19, lambda job: format_time(job.submitted), lambda job, step: format_time(step.started)),
    "SystemCPU": _cpu_time(lambda step: step.system_cpu),
    "Timelimit": _Field(10, JobInfo.limit),
    "TimelimitRaw": _Field(12, lambda job: int(job.time_limit // 60) if job.time_limit else "UNLIMITED"),
    "TotalCPU": _cpu_time(lambda step: step.user_cpu + step.system_cpu),
    "User": _Field(9, lambda job: job.user),
    "UserCPU": _cpu_time(lambda step: step.user_cpu),
    "WorkDir": _Field(20, lambda job: job.workdir),
    # These are not measured.
    **dict.fromkeys(("MaxVMSize", "AveRSS", "AveCPU"), _Field(10, lambda job: "")),
}


def sacct(jobs: Sequence[JobInfo], options: Mapping[str, str]) -> list[str]:
    if "helpformat" in options:
        return [" ".join(_FIELDS)]
    names = options.get("format") or (_BRIEF if "brief" in options else _LONG if "long" in options else _DEFAULT)
    columns = [_column(item) for item in re.split(r"[,\s]+", names.strip(", "))]
    fields, unit = dict(_FIELDS), options.get("units", "K")[:1].upper()
    if unit not in ("K", "M", "G", "T", "P"):
        raise SlurmError(f"Invalid unit type {options['units']!r}. Use one of K, M, G, T and P.")
    if unit != "K":
        size = 1024 ** "KMGTP".index(unit)
        fields["MaxRSS"] = _Field(10, lambda job: "", lambda job, step: f"{step.kilobytes / size:.2f}{unit}")
    targets = [each.partition(".") for each in options.get("jobs", "").split(",") if each]
    shown = _in_the_window(
        select(jobs, {**options, **({"jobs": ",".join(t[0] for t in targets)} if targets else {})}), options
    )
    if "json" in options:
        return as_json(shown, accounted)
    rows = []
    for job in shown:
        asked = {step for name, _, step in targets if job.answers_to(name)} or {""}
        steps = [each for each in job.steps if "allocations" not in options and asked & {"", each.id}]
        rows += [[str(fields[name].of_a_job(job)) for name, _ in columns]] * ("" in asked)
        rows += [[str(fields[name].of_a_step(job, step)) for name, _ in columns] for step in steps]
        if job.steps_left_out and "allocations" not in options:
            say(f"job {job.label} had many steps. The first {job.steps_left_out:,} are left out, also of its totals")
    heading = [] if "noheader" in options else [[name for name, _ in columns]]
    if {"parsable", "parsable2"} & options.keys():
        gap = options.get("delimiter", "|")
        return [gap.join(row) + gap * ("parsable2" not in options) for row in heading + rows]
    heading += [["-" * abs(width) for _, width in columns]] if heading else []
    return [
        "".join(_cell(text, width) for text, (_, width) in zip(row, columns, strict=True)) for row in heading + rows
    ]


def _in_the_window(jobs: Sequence[JobInfo], options: Mapping[str, str]) -> list[JobInfo]:
    since, until = (
        moment_of(options[name], name, datetime.now()).timestamp() if name in options else None
        for name in ("starttime", "endtime")
    )
    # The cluster's clock may be ahead of ours, and a job that was just submitted must not vanish.
    until = None if options.get("endtime", "").lower() == "now" else until
    return [
        job
        for job in jobs
        if not (since and job.ended and job.ended < since) and not (until and (job.submitted or 0) > until)
    ]


def _column(item: str) -> tuple[str, int]:
    match = re.fullmatch(r"(\w+)(?:%(-?[0-9]{1,4}))?", item)
    name = next((name for name in _FIELDS if match and name.lower().startswith(match[1].lower())), None)
    if not match or not name:
        raise SlurmError(f'Invalid field requested: "{item}". --helpformat lists those that are kept here.')
    return name, int(match[2] or 0) or _FIELDS[name].width


def _cell(text: str, width: int) -> str:
    text = text if len(text) <= abs(width) else f"{text[: abs(width) - 1]}+"
    return f"{text.ljust(-width) if width < 0 else text.rjust(width)} "
