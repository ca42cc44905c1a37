"""`doctor`."""

from __future__ import annotations

import json

import typer
import yaml

from ..cluster.doctor import examine
from ..cluster.job import connect
from ..spec.places import config_folder, profile_path
from ..spec.profile import load_profile
from . import options


def doctor(
    output: options.Output = options.Format.text, namespace: options.Namespace = None, context: options.Context = None
) -> None:
    """Say what the cluster allows you, and what to put in the site profile. It creates nothing."""
    api, has = connect(namespace, context), load_profile().keys.model_fields_set
    sections = examine(api)
    keys = {key: value for each in sections.values() for key, value in each.profile.items() if key not in has}
    can_run = not any(each.prevents_jobs for each in sections.values())
    if output == options.Format.json:
        findings = {title: each.lines for title, each in sections.items()}
        print(
            json.dumps(
                {"namespace": api.namespace, "can_run": can_run, "findings": findings, "profile": keys}, indent=2
            )
        )
    else:
        print(f"In the namespace {api.namespace}" + (f" of {api.context}" if api.context else ""))
        for title, section in sections.items():
            print(f"\n{title}", *section.lines, sep="\n  ")
        path = profile_path() or config_folder() / "profile.yaml"
        print(f"\nFor {path}:\n{yaml.safe_dump(keys)}" if keys else "\nThe site profile needs nothing more.\n", end="")
    raise typer.Exit(0 if can_run else 1)
