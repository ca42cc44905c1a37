"""Options that several commands share."""

from __future__ import annotations

from enum import Enum
from typing import Annotated

import typer

from ..errors import MpilaunchError


def _complete_name(ctx: typer.Context, incomplete: str) -> list[str]:
    from ..cluster.job import connect
    from ..runtime.model.podstate import JOB_LABEL

    try:
        jobs = connect(ctx.params.get("namespace"), ctx.params.get("context")).list("Job", labelSelector=JOB_LABEL)
    except MpilaunchError:
        return []
    return [name for job in jobs["items"] if (name := job["metadata"]["name"]).startswith(incomplete)]


class Format(str, Enum):
    text = "text"
    json = "json"


Name = Annotated[str, typer.Argument(metavar="NAME", help="The job's name.", autocompletion=_complete_name)]
Names = Annotated[
    list[str], typer.Argument(metavar="NAME", help="One job's name, or several.", autocompletion=_complete_name)
]
Worker = Annotated[int | None, typer.Option(metavar="N", help="Default: rank 0's, or a pool's bastion.")]
Group = Annotated[str | None, typer.Option(metavar="NAME", help="Only this group of the job.")]
Detach = Annotated[bool, typer.Option("--detach", "-d", help="Print the name and return at once.")]
Namespace = Annotated[
    str | None, typer.Option("--namespace", "-n", metavar="NAME", help="Default: the site profile's, or the context's.")
]
Context = Annotated[
    str | None, typer.Option(metavar="NAME", help="A context of the kubeconfig. Default: the current one.")
]
Output = Annotated[Format, typer.Option("--output", "-o", help="The format.")]
Tag = Annotated[bool, typer.Option("--tag", help="Put [RANK] before each line.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="List what the code would send and leave out, and stop.")]
