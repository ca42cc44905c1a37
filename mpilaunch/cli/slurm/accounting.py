"""sacct's filters and columns. There is a row for each job, and none for its steps."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from ...formats.sbatch.begin import moment_of
from ...runtime.slurm.semantics.errors import SlurmError
from ...runtime.slurm.semantics.jobinfo import JobInfo, format_time
from ...runtime.slurm.semantics.options import table
from ...runtime.slurm.semantics.squeue import select
from ...runtime.slurm.semantics.values import format_duration

OPTIONS = table(
    "accounts/A= allocations/X allusers/a brief/b delimiter= endtime/E= format/o= help/h helpformat/e jobs/j= long/l",
    "me name= noheader/n parsable/p parsable2/P partition/r= qos/q= starttime/S= state/s= units= user/u=",
)
_DEFAULT = "JobID,JobName,Partition,Account,AllocCPUS,State,ExitCode"
_BRIEF = "JobID,State,ExitCode"
_LONG = "JobID,JobName,Partition,NNodes,AllocCPUS,ReqMem,Start,End,Elapsed,State,ExitCode,NodeList"
# A negative width aligns to the left.
_FIELDS: dict[str, tuple[int, Callable[[JobInfo], object]]] = {
    "JobID": (-12, lambda job: job.label),
    "JobIDRaw": (-12, lambda job: job.id),
    "JobName": (10, lambda job: job.name),
    "Partition": (10, lambda job: job.partition),
    "Account": (10, lambda job: job.options.get("account", "")),
    "AllocCPUS": (10, lambda job: job.cpus * job.nodes),
    "AllocNodes": (10, lambda job: job.nodes),
    "AllocTRES": (10, lambda job: job.resources),
    "Comment": (14, lambda job: job.options.get("comment", "")),
    "Elapsed": (10, lambda job: format_duration(job.elapsed)),
    "ElapsedRaw": (10, lambda job: int(job.elapsed)),
    "End": (19, lambda job: format_time(job.ended)),
    "ExitCode": (8, lambda job: job.exit_code),
    "NCPUS": (10, lambda job: job.cpus * job.nodes),
    "NNodes": (8, lambda job: job.nodes),
    "NodeList": (15, lambda job: job.node_list or "None assigned"),
    "NTasks": (8, lambda job: job.options.get("ntasks", "")),
    "QOS": (10, lambda job: job.options.get("qos", "")),
    "Reason": (22, lambda job: job.reason),
    "ReqMem": (10, lambda job: job.options.get("mem", "")),
    "ReqTRES": (10, lambda job: job.resources),
    "Restarts": (8, lambda job: job.restarts),
    "Start": (19, lambda job: format_time(job.started)),
    "State": (10, lambda job: job.state),
    "Submit": (19, lambda job: format_time(job.submitted)),
    "Timelimit": (10, JobInfo.limit),
    "User": (9, lambda job: job.user),
    "WorkDir": (20, lambda job: job.workdir),
    # Slurm leaves these empty in a job's own row too.
    **dict.fromkeys(("MaxRSS", "MaxVMSize", "AveRSS", "AveCPU"), (10, lambda job: "")),
}


def sacct(jobs: Sequence[JobInfo], options: Mapping[str, str]) -> list[str]:
    if "helpformat" in options:
        return [" ".join(_FIELDS)]
    names = options.get("format") or (_BRIEF if "brief" in options else _LONG if "long" in options else _DEFAULT)
    columns = [_column(item) for item in re.split(r"[,\s]+", names.strip(", "))]
    since, until = (
        moment_of(options[name], name, datetime.now()).timestamp() if name in options else None
        for name in ("starttime", "endtime")
    )
    shown = [
        job
        for job in select(jobs, options)
        if not (since and job.ended and job.ended < since) and not (until and (job.submitted or 0) > until)
    ]
    rows = [[str(_FIELDS[name][1](job)) for name, _ in columns] for job in shown]
    heading = [] if "noheader" in options else [[name for name, _ in columns]]
    if {"parsable", "parsable2"} & options.keys():
        gap = options.get("delimiter", "|")
        return [gap.join(row) + gap * ("parsable2" not in options) for row in heading + rows]
    heading += [["-" * abs(width) for _, width in columns]] if heading else []
    return [
        "".join(_cell(text, width) for text, (_, width) in zip(row, columns, strict=True)) for row in heading + rows
    ]


def _column(item: str) -> tuple[str, int]:
    match = re.fullmatch(r"(\w+)(?:%(-?[0-9]{1,4}))?", item)
    name = next((name for name in _FIELDS if match and name.lower().startswith(match[1].lower())), None)
    if not match or not name:
        raise SlurmError(f'Invalid field requested: "{item}". --helpformat lists those that are kept here.')
    return name, int(match[2] or 0) or _FIELDS[name][0]


def _cell(text: str, width: int) -> str:
    text = text if len(text) <= abs(width) else f"{text[: abs(width) - 1]}+"
    return f"{text.ljust(-width) if width < 0 else text.rjust(width)} "
