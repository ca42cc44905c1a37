"""`sbatch`."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...formats.sbatch.components import options_of_each
from ...formats.sbatch.directives import directives, script_text, variables
from ...formats.sbatch.request import Request, job_for
from ...formats.sbatch.support import HONOURED, REFUSED
from ...manifests.codefiles import CodeFolder
from ...manifests.plan import Plan, plan_for, slurm_job
from ...runtime.model.failures import counted, fix_for
from ...runtime.slurm.semantics.errors import SlurmError
from ...runtime.slurm.semantics.job import LIMIT_PREFIX, SlurmJob
from ...runtime.slurm.semantics.options import SBATCH, Option
from ...spec.advice import notes_on
from ...spec.job import Job
from ...spec.profile import load_profile
from ...spec.quantities import format_cpus, format_duration
from ...spec.yamltext import read_bytes
from ..console import Progress, UploadProgress, say
from .arguments import JOB_KEYS, Arguments, print_help, print_version, read_arguments

if TYPE_CHECKING:
    from ...cluster.kube.api import Api


def read_sbatch(arguments: Arguments) -> tuple[Request, Job]:
    request = _request(arguments)
    return request, job_for(request, arguments.overrides, load_profile())


def sbatch(words: Sequence[str]) -> int:
    arguments = read_arguments(words, SBATCH, JOB_KEYS)
    if arguments.asks_for("help", "usage", "version"):
        return about(arguments, "sbatch [--image IMAGE] [OPTIONS] SCRIPT [ARGS...]", SBATCH)
    request, job = read_sbatch(arguments)
    options = request.options
    request.notes += _notes_on_files(job, "wait" in options)
    tell(request, job)
    if "test-only" in options:
        print(_summary(job))
        return 0
    from ...cluster.job import connect
    from ...cluster.slurm.submit import submit_batch

    require_image(job)
    api = connect(job.namespace, arguments.context)
    job = job.model_copy(update={"output": "."}) if "wait" in options and job.code else job
    with UploadProgress() as on_progress:
        plan = submit_batch(api, job, on_progress=on_progress)
    if "parsable" in options or "quiet" not in options:
        print(plan.slurm_id if "parsable" in options else f"Submitted batch job {plan.slurm_id}", flush=True)
    return _wait(api, job, plan, "quiet" in options) if "wait" in options else 0


def _request(arguments: Arguments) -> Request:
    notes: list[str] = []
    wrapped = dict(arguments.options).get("wrap")
    if wrapped is not None and arguments.words:
        raise SlurmError("Script arguments not permitted with --wrap option. Put them inside its quotes.")
    if wrapped is not None:
        command, data = ["wrap"], b"#!/bin/sh\n" + os.fsencode(wrapped) + b"\n"
    elif arguments.words:
        command, data = arguments.words, read_bytes(Path(arguments.words[0]))
    else:
        command, data = ["sbatch"], read_bytes(Path("/dev/stdin"))
    script = script_text(data, notes)
    in_script = directives(script, command[0], notes) if wrapped is None else []
    named = [("job-name", os.path.basename(command[0])), *in_script]
    options, *later = options_of_each(named, variables(os.environ, "SBATCH_"), arguments.options)
    return Request(options, script, command, notes, later_components=later)


def _notes_on_files(job: Job, waits: bool) -> list[str]:
    if not job.code:
        return []
    notes = ["the job gets a copy of this folder"]
    if CodeFolder(job.code, is_submit_directory=True).is_withheld:
        notes = [
            "your home is not shipped, so the job starts in an empty folder; submit from a project's, or use --code"
        ]
    elif job.workers > 1 or job.groups:
        notes = ["each node gets its own copy of this folder, and does not see what the others write there"]
    notes[0] += "; slurm.shared in the site profile names a volume to use instead"
    lost = "the files that the job writes there will be lost, unless you use --wait; `mpilaunch logs ID` has its output"
    works_on_a_volume = any(volume.holds(job.workdir or "") for volume in job.volumes)
    return notes if waits or works_on_a_volume else [*notes, lost]


def tell(request: Request, job: Job) -> None:
    for note in dict.fromkeys([*request.notes, *(note for each in job._for_each_group for note in notes_on(each))]):
        say(note)
    if "verbose" in request.options:
        print(_summary(job), file=sys.stderr)


def require_image(job: Job) -> None:
    if not all(each.image for each in job._for_each_group):
        raise SlurmError("the job needs an image. Give --image IMAGE, or set `image` in the site profile.")


def _summary(job: Job) -> str:
    each = job._for_each_group
    slurm = slurm_job(each[0], plan_for(job))
    return "\n\n".join(map(_summary_of, each, slurm.components([own.gpus for own in each])))


def _summary_of(job: Job, slurm: SlurmJob) -> str:
    facts = {
        "name": slurm.name,
        "image": job.image or "none yet: give --image",
        "nodes": job.workers,
        "tasks": slurm.options.get("ntasks"),
        "cpus on each node": f"{format_cpus(job.cpus or 1)}{'' if slurm.cpus else ', with no limit'}",
        "gpus on each node": job.gpus or None,
        "memory on each node": job.memory or "no limit",
        "time limit": format_duration(job.time_limit) if job.time_limit else "none",
        "array": slurm.array and counted(len(slurm.array.indices), "job"),
        "dependency": slurm.options.get("dependency"),
        "queue": job.queue,
        "node selector": ", ".join(f"{key}={value}" for key, value in job.node_selector.items()) or None,
        "directory": f"a copy of {job.code}" if job.code else slurm.submit_dir,
        "output": slurm.output_pattern,
        "variables": " ".join(
            name for name in sorted(job.sbatch.env if job.sbatch else ()) if not name.startswith(LIMIT_PREFIX)
        )
        or None,
    }
    lines = "\n".join(f"{title + ':':21}{value}" for title, value in facts.items() if value is not None)
    return lines.encode(errors="replace").decode()


def _wait(api: Api, job: Job, plan: Plan, quiet: bool) -> int:
    from ...cluster.slurm.listing import exit_code_and_signal
    from ...cluster.slurm.waiting import Waiter

    array, progress = slurm_job(job, plan).array, Progress()
    progress.give_way()
    waiter = Waiter(api, plan.slurm_id or 0, plan.gate_name, job.code, plan.submitted or 0)
    try:
        records = waiter.wait(len(array.indices) if array else 1, progress.update)
    except KeyboardInterrupt:
        say(f"the job goes on, and its files will not come back; `mpilaunch scancel {plan.slurm_id}` stops it")
        raise
    if waiter.merger and not quiet:
        replaced = f", {waiter.merger.replaced:,} in place of an older one" if waiter.merger.replaced else ""
        say(f"brought back {counted(waiter.merger.written, 'file')}{replaced}")
    causes = {record.cause: None for record in records if record.cause}
    for cause in list(causes)[:5]:
        say(f"{cause.message}. {fix_for(cause, str(plan.slurm_id))}")
    for problem in waiter.problems:
        say(f"error: {problem}")
    codes = [exit_code_and_signal(record)[0] or int(record.exit_code != 0) for record in records]
    return max(*codes, int(bool(waiter.problems)))


def about(arguments: Arguments, usage: str, known: Mapping[str, Option]) -> int:
    if arguments.asks_for("version"):
        return print_version()
    return print_help(
        usage,
        ("Slurm's options that are honoured", [name for name in known if name in HONOURED]),
        ("Refused", [name for name in known if name in REFUSED]),
        ("Any other has no effect, and says so. These are as for `mpilaunch run`", [*JOB_KEYS, "context"]),
    )
