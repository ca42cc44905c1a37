"""Records what a release leaves with its users, for later releases to be held to.

At the release's commit: `python -m tests.support.release tests/data/releases/COMMIT`
"""

import contextlib
import dataclasses
import inspect
import json
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

import typer

import mpilaunch
from mpilaunch.cli.main import build_app

from . import testbed
from .commands import PROGRAMS, ROOT, eventually
from .commands import mpilaunch as command_line
from .namespace import Namespace, job_flags

RELEASES = sorted((ROOT / "tests" / "data" / "releases").glob("*"))
SLURM_COMMANDS = ("sbatch", "salloc", "squeue", "sacct", "scancel")
_STEADY = ["python", "steady.py", "--until=/tmp/go"]
_SCRIPT = (
    "#!/bin/bash\n#SBATCH -N2 -J old\ntrap 'echo got USR1' USR1\nTORCHELASTIC_RESTART_COUNT=0 srun {} &\nwait; wait\n"
)


def flags_by_command(help_of):
    """Each flag with whether it takes a value, and the arguments in order. `help_of` gives a command's --help."""
    found = {name: re.findall(r"--[\w-]+", help_of(name).partition("Refused:")[0]) for name in SLURM_COMMANDS}
    found |= {f"{name} (job keys)": re.findall(r"--[\w-]+", help_of(name).rpartition(":")[2]) for name in found}
    for name, command in typer.main.get_command(build_app(["--help"])).commands.items():
        options = [each for each in command.params if each.param_type_name == "option"]
        arguments = [each.metavar for each in command.params if each not in options]
        spellings = [flag + "=" * (not each.is_flag) for each in options for flag in [*each.opts, *each.secondary_opts]]
        found.setdefault(name, [*spellings, *(f"argument {n}: {each}" for n, each in enumerate(arguments))])
    return found


def python_names():
    """Each name with its members and bases, and each function with its parameters."""

    def parameters(function):
        listed = list(inspect.signature(function).parameters.values())
        places = [f"{n}: {each.name}" for n, each in enumerate(listed) if each.kind == each.POSITIONAL_OR_KEYWORD]
        defaults = [f"{each.name}={each.default!r}" for each in listed if each.default is not each.empty]
        required = [each.name for each in listed if each.default is each.empty]
        return [*places, *defaults, f"requires {required}"]

    found = {}
    for name in mpilaunch.__all__:
        value = getattr(mpilaunch, name)
        if not inspect.isclass(value):
            found[name] = parameters(value)
        elif value is mpilaunch.Job:
            found[name] = list(value.model_fields)
        else:
            members = {key: member for key, member in vars(value).items() if not key.startswith("_")}
            found[name] = [*members, *(f"is a {base.__name__}" for base in value.__mro__[1:])]
            found[name] += parameters(value) if dataclasses.is_dataclass(value) or issubclass(value, tuple) else []
            found |= {f"{name}.{key}": parameters(each) for key, each in members.items() if inspect.isfunction(each)}
    return found


def key_paths(value, path=""):
    if isinstance(value, dict):
        return {found for key, each in value.items() for found in {f"{path}.{key}", *key_paths(each, f"{path}.{key}")}}
    return {found for each in value for found in key_paths(each, f"{path}[]")} if isinstance(value, list) else set()


def json_keys(ns, manifests):
    """Takes the job j, which runs steady.py, through every command that prints JSON."""

    def keys_of(*command):
        return sorted(key_paths(json.loads(ns.mpilaunch(*command, "-o", "json", check=True).stdout)))

    ns.apply(manifests)
    ns.await_log("ready", 4)
    found = {command: keys_of(command, "j") for command in ("status", "stacks")}
    ns.mpilaunch("cancel", "j", check=True)
    found |= {"why": keys_of("why", "j"), "ls": keys_of("ls")}
    return found | {"check": keys_of("check", *job_flags(layout="job", slots=1, code=None))}


def _render_all(ns):
    code = ns.folder / "code"
    code.mkdir()
    shutil.copy(PROGRAMS / "steady.py", code)
    (code / "job.sh").write_text(_SCRIPT.format(" ".join(_STEADY)))
    commands = {
        "statefulset": [*job_flags(code=code), *_STEADY],
        "job": [*job_flags(code=code, layout="job"), *_STEADY],
        "pool": [*job_flags(code=code), "--bastion"],
        "batch": ["-f", "job.sh", "--name=j", "--image", testbed.image("mpi"), "--code=."],
    }
    return {
        name: ns.mpilaunch("render", "--secret=keys", *words, cwd=code, check=True).stdout
        for name, words in commands.items()
    }


_HOG = (
    "import os, time\nif os.environ['RANK'] == '0': time.sleep(600)\nopen('/proc/1/oom_score_adj', 'w').write('1000')\n"
    "file = os.memfd_create('hoard')\nwhile True: os.write(file, bytes(1 << 20))"
)
_APART = {"labelSelector": {"matchLabels": {"mpilaunch/role": "worker"}}, "topologyKey": "kubernetes.io/os"}
_ONE_FITS = {"spec": {"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [_APART]}}}}
# The job's flags, what is done to it once it runs, and a text that the cluster's objects then come to hold.
_SCENES = {
    "running": (_STEADY, lambda ns: None, '"Running'),
    "succeeded": (["true"], None, '"Complete"'),
    "rank-failed": (["--layout=job", "sh", "-c", "exit $((RANK / 3 * 7))"], None, '"type": "Failed"'),
    "unschedulable": (["--node-selector=no=where", "true"], None, "FailedScheduling"),
    "image-pull": (["--layout=job", "--image=localhost/absent:1", "true"], None, "ImagePullBackOff"),
    "missing-volume": (["--layout=job", "--volume=secret:absent:/s", "true"], None, "FailedMount"),
    "no-python": (["--image", testbed.image("debian"), "true"], None, '"type": "Failed"'),
    "refused": (["true"], None, "violates PodSecurity"),
    "suspended": (["--queue=team", *_STEADY], lambda ns: _suspend(ns), '"type": "Suspended"'),
    "gave-up": (
        ["--layout=job", "--start-timeout=8s", f"--worker-patch={_ONE_FITS}", "true"],
        None,
        '"type": "Failed"',
    ),
    "out-of-memory": (["--layout=job", "--slots=1", "--memory=300Mi", "python", "-c", _HOG], None, '"type": "Failed"'),
    "worker-evicted": (_STEADY, lambda ns: ns.evict(ns.worker(1)), '"type": "Failed"'),
    "launcher-killed": (_STEADY, lambda ns: ns.kill_container(ns.launcher()), '"type": "Failed"'),
}


def _suspend(ns):
    ns.kubectl("patch", "job", "j", "-p", '{"spec": {"suspend": true}}')


def _snapshot(ns, scene):
    """With kubectl alone, so that no client has added its own conclusions."""
    flags, disturb, awaited = _SCENES[scene]
    if scene == "refused":
        ns.kubectl("label", "namespace", ns.name, "pod-security.kubernetes.io/enforce=restricted")
    ns.apply(ns.render(*job_flags(), *flags))
    if disturb:
        ns.await_log("ready", 4)
        disturb(ns)

    def look():
        found = {kind: ns.get(kind)["items"] for kind in ("Job", "StatefulSet", "Pod")}
        found["ConfigMap"] = ns.get("ConfigMap", "-l", "mpilaunch/role=record")["items"]
        return found | {"Event": ns.get("Event", "--field-selector=type=Warning")["items"]}

    eventually(lambda: awaited in json.dumps(look()), scene, pause=1)
    time.sleep(2)
    return {"now": time.time(), "items": _without_bulk(look())}


def _without_bulk(value):
    bulk = ("template", "env", "volumes", "volumeMounts", "kubectl.kubernetes.io/last-applied-configuration")
    if isinstance(value, dict):
        return {key: _without_bulk(each) for key, each in value.items() if key not in bulk}
    return [_without_bulk(each) for each in value] if isinstance(value, list) else value


def _record(folder, env):
    @contextlib.contextmanager
    def namespace():
        with tempfile.TemporaryDirectory() as scratch, contextlib.closing(Namespace(env, Path(scratch))) as ns:
            yield ns

    (folder / "snapshots").mkdir(parents=True, exist_ok=True)
    with namespace() as ns:
        rendered = _render_all(ns)
        ns.apply(ns.mpilaunch("keys", "keys", check=True).stdout)
        surface = {
            "flags": flags_by_command(lambda name: command_line(name, "--help").stdout),
            "python": python_names(),
            "json": json_keys(ns, rendered["statefulset"]),
        }
    (folder / "surface.json").write_text(json.dumps(surface, indent=1) + "\n")
    for name, manifests in rendered.items():
        (folder / f"{name}.yaml").write_text(manifests)
    for scene in _SCENES:
        with namespace() as ns:
            (folder / "snapshots" / f"{scene}.json").write_text(json.dumps(_snapshot(ns, scene)) + "\n")


if __name__ == "__main__":
    with testbed.running(["mpi", "debian"]) as admin:
        _record(Path(sys.argv[1]), admin)
