"""`squeue`, `sacct` and `scancel`."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TYPE_CHECKING

from ...formats.sbatch.request import user_name
from ...runtime.model.hostlist import expand
from ...runtime.slurm.commands.main import SIGNALLING, scancel_request
from ...runtime.slurm.semantics import squeue as listing
from ...runtime.slurm.semantics.errors import SlurmError
from ...runtime.slurm.semantics.options import Option, table
from . import accounting
from .arguments import Arguments, print_help, print_lines, print_version, read_arguments
from .asjson import as_json, queued

if TYPE_CHECKING:
    from ...cluster.kube.api import Api
    from ...cluster.slurm.listing import Listed

_SCANCEL = {
    **SIGNALLING,
    **table("account/A= clusters/M= help me name/n= jobname= partition/p= qos/q= quiet/Q state/t= user/u="),
}


def squeue(words: Sequence[str]) -> int:
    arguments = read_arguments(words, listing.OPTIONS, permute=True)
    if arguments.asks_for("help"):
        return _help("squeue [OPTIONS]", listing.OPTIONS)
    if arguments.asks_for("version"):
        return print_version()
    filters, jobs = _filters(arguments), [each.info for each in _jobs(arguments)[1]]
    return print_lines(
        as_json(listing.queued(jobs, filters), queued) if "json" in filters else listing.squeue(jobs, filters)
    )


def sacct(words: Sequence[str]) -> int:
    arguments = read_arguments(words, accounting.OPTIONS, permute=True)
    if arguments.asks_for("help"):
        return _help("sacct [OPTIONS]", accounting.OPTIONS)
    if arguments.asks_for("version"):
        return print_version()
    filters = _filters(arguments, lists_add_up=True)
    return print_lines(accounting.sacct([each.info for each in _jobs(arguments)[1]], filters))


def scancel(words: Sequence[str]) -> int:
    from ...cluster.job import ClusterJob

    arguments = read_arguments(words, _SCANCEL, permute=True)
    if arguments.asks_for("help"):
        return _help("scancel [OPTIONS] [ID[_INDEX]...]", _SCANCEL)
    targets = [each.partition(".") for word in arguments.words for each in re.split(r",(?![^\[]*\])", word)]
    filters = _filters(replace(arguments, words=[job for job, _, _ in targets]))
    if not filters.keys() - SIGNALLING.keys() - {"quiet", "clusters"}:
        raise SlurmError("No job identification provided. Give an id, or --me.")
    requests = [(expand(job), scancel_request(filters, step)) for job, _, step in targets]
    unnamed = scancel_request(filters)
    api, jobs = _jobs(arguments)
    chosen = {each.id for each in listing.select([each.info for each in jobs if not each.record.finished], filters)}

    def act(job: Listed) -> None:
        for request in [each for names, each in requests if any(map(job.info.answers_to, names))] or [unnamed]:
            if not request["number"]:
                ClusterJob(api, job.snapshot.name).request_cancel()
            elif job.snapshot.running_launcher:
                ClusterJob(api, job.snapshot.name).signal(request)

    # Those that wait go first, or the gate would let them take the others' places.
    for waits in (True, False):
        with ThreadPoolExecutor(8) as pool:
            list(
                pool.map(
                    act, [each for each in jobs if each.info.id in chosen and (each.info.state == "PENDING") == waits]
                )
            )
    unknown = [
        each for each in filters.get("jobs", "").split(",") if each and not any(j.info.answers_to(each) for j in jobs)
    ]
    for each in unknown if "quiet" not in filters else ():
        print(f"scancel: error: Invalid job id {each}. `mpilaunch squeue` lists them.", file=sys.stderr)
    return int(bool(unknown))


def _filters(arguments: Arguments, lists_add_up: bool = False) -> dict[str, str]:
    synonyms = {"state": "states", "jobname": "name", "accounts": "account"}
    options: dict[str, str] = {}
    for name, value in ((synonyms.get(name, name), value) for name, value in arguments.options):
        adds = lists_add_up and name in options and name in (*listing.FILTERS, "format")
        options[name] = f"{options[name]},{value}" if adds else value
    listing.require_this_cluster(options)
    options.update({"user": user_name()} if "me" in options else {})
    named = ",".join(filter(None, [options.get("jobs"), *arguments.words]))
    try:
        return {**options, "jobs": ",".join(expand(named))} if named else options
    except ValueError:
        raise SlurmError(f"Invalid job id {named}. Write it like 1234, 1234_7 or 1234_[1-3].") from None


def _jobs(arguments: Arguments) -> tuple[Api, list[Listed]]:
    from ...cluster.job import connect
    from ...cluster.slurm.listing import list_batch_jobs

    api = connect(arguments.namespace, arguments.context)
    return api, list_batch_jobs(api)


def _help(usage: str, known: Mapping[str, Option]) -> int:
    return print_help(usage, ("As in Slurm", known), ("And", ["namespace", "context"]))
