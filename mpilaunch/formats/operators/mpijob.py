"""An MPIJob. A launcher that only calls mpirun over all slots becomes a plain job; any other runs as written."""

from __future__ import annotations

import posixpath
import re
import shlex

from ...runtime.pod.command import shell_script
from ...runtime.session import mpirunline
from ...spec.launchers import launcher_in
from ..draft import Draft
from ..fields import Field
from . import commands
from .pods import Replica, tidy
from .variables import escaped, settled

# Their mpirun gives the ranks all of the launcher's variables.
_PASS_ON_EVERYTHING = ("MPICH", "Intel")
_MPIRUN_PATH = r"(?<![\w$/.})-])((?:/[\w.+-]+)+)/(mpirun|mpiexec)(?![\w./-])"


def read_mpijob(draft: Draft) -> None:
    spec = draft.root["spec"]
    implementation, roles = spec["mpiImplementation"], spec["mpiReplicaSpecs"]
    if implementation.text() not in ("", "OpenMPI", *_PASS_ON_EVERYTHING):
        raise implementation.refusal(f"{implementation.text()!r} is no MPI. Write OpenMPI, MPICH or Intel")
    if roles["Launcher"]["replicas"].count(1) != 1 or not roles["Launcher"] or not roles["Worker"]:
        raise roles.refusal("an MPIJob needs one Launcher and a Worker here. Add what is missing")
    launcher, worker = (
        Replica(
            draft,
            roles[role],
            spec["mainContainer"].text(),
            {"job-name": draft.name_as_written, "job-role": role.lower()},
        )
        for role in ("Launcher", "Worker")
    )
    draft.set("workers", roles["Worker"], roles["Worker"]["replicas"].count(1) + _launcher_as_worker(draft, spec))
    draft.set("slots", spec, spec["slotsPerWorker"].count(1))
    draft.pass_over(spec["sshAuthMountPath"], "mpilaunch brings its own keys")
    read_launcher_and_workers(draft, launcher, worker, "worker", implementation.text() in _PASS_ON_EVERYTHING)


def read_launcher_and_workers(
    draft: Draft, launcher: Replica, worker: Replica, workers_name: str, passes_on_everything: bool
) -> None:
    """Once `workers` and `slots` are set."""
    for name in ("command", "args"):
        draft.pass_over(worker.container[name], "mpilaunch's agent and sshd replace it; move other steps to --setup")
    host = commands.first_worker_pattern(draft, workers_name)
    for each in (launcher, worker):
        commands.correct_master_address(draft, each.variables, host)
    words = _with_our_mpirun(draft, commands.with_our_first_worker(draft, launcher.command(), host))
    words, later = launcher.variables.prepare(words, [commands.FIRST_WORKER])
    draft.keys.update({"entrypoint": True} if launcher.uses_entrypoint else {})
    line = None if later else _plain_line(draft, launcher, [settled(word) for word in words])
    draft.keys.update({} if line else {"on_launcher": True})
    worker.as_the_workers(launcher)
    # mpirun starts the ranks in its own directory.
    draft.set("workdir", launcher.container["workingDir"])
    if line:
        words = [escaped(word) for word in line.command]
        _take_line(draft, launcher, line, passes_on_everything)
    elif passes_on_everything:
        draft.merge("env", launcher.variables.known)
    commands.set_commands(draft, "MPIJob", [(words, later)])
    _read_launcher_pod(draft, launcher, runs_command=not line)


def _launcher_as_worker(draft: Draft, spec: Field) -> int:
    if spec["runLauncherAsWorker"].take() is not True:
        return 0
    draft.notes.append("runLauncherAsWorker: one more worker takes the launcher's share")
    return 1


def _with_our_mpirun(draft: Draft, words: list[str]) -> list[str]:
    """Called by its bare name, it is the one that gives ranks their variables and is supervised."""
    folders = [match[1] for word in words for match in re.finditer(_MPIRUN_PATH, word)]
    if len(set(folders)) != 1:
        return words
    draft.keys["setup"] = f'[ ! -d {folders[0]} ] || export PATH={folders[0]}:"$PATH"'
    return [re.sub(_MPIRUN_PATH, r"\2", word) for word in words]


def _plain_line(draft: Draft, launcher: Replica, words: list[str]) -> mpirunline.MpirunLine | None:
    script = shell_script(words)
    if script is not None:
        script = script.replace("\\\n", " ").strip()
        if re.search(r"[\n$`;&|<>*?(){}~#\[\\]", script) or script.count('"') % 2 or script.count("'") % 2:
            return None
        try:
            words = shlex.split(script)
        except ValueError:
            return None
    if draft.given_command and not re.search("mpirun|mpiexec|horovodrun", " ".join(words)):
        return mpirunline.MpirunLine(words)
    variables = launcher.variables
    # A hostfile is in the pod, and so are the values of some variables.
    is_in_the_pod = any(re.fullmatch(r"--?(hostfile|machinefile|f)(=.*)?", word) for word in words)
    if words[:1] not in (["mpirun"], ["mpiexec"]) or is_in_the_pod or variables.has_unknown_names:
        return None
    if any(name in words for name in [*variables.late, *variables.secrets]):
        return None
    try:
        line = mpirunline.parse(words[1:], variables.known)
    except mpirunline.NeedsRealMpirunError:
        return None
    workers, slots = draft.keys["workers"], draft.keys["slots"]
    fills_the_slots = line.ranks in (None, workers * slots) and line.per_worker in (None, slots)
    return line if fills_the_slots and not (line.hosts or line.cyclic or line.tag) else None


def _take_line(draft: Draft, launcher: Replica, line: mpirunline.MpirunLine, is_mpich: bool) -> None:
    variables = launcher.variables
    forwarded = {
        name: value
        for name, value in variables.known.items()
        if (is_mpich or name.startswith("OMPI_")) and not mpirunline.is_ours_to_set(name)
    }
    draft.merge("env", {**forwarded, **line.env})
    draft.keys.update(mpirun_args=line.passed_on, per_node=False if launcher_in(line.command) else None)
    if line.cwd != ".":
        draft.keys["workdir"] = posixpath.join(draft.keys.get("workdir", ""), line.cwd)
    unused = [each["name"] for each in variables.entries() if each["name"] not in {**forwarded, **line.env}]
    if unused:
        draft.notes.append(f"the launcher's {', '.join(unused)} has no effect: mpirun passes on only what -x names")


def _read_launcher_pod(draft: Draft, launcher: Replica, runs_command: bool) -> None:
    container = launcher.container
    resources = {part: container["resources"][part].texts() for part in ("requests", "limits")}
    gpus = {name: count for part in resources.values() for name, count in part.items() if name.endswith("/gpu")}
    if gpus:
        draft.notes.append(f"the launcher asks for {max(gpus.values())} GPUs that it never uses, and gets none")
    resources = {part: {k: v for k, v in amounts.items() if k not in gpus} for part, amounts in resources.items()}
    patch = launcher.patch(launcher.variables.entries() if runs_command else [])
    main = patch["spec"]["containers"][0]
    # Our own request must not end up above the file's limit.
    main["resources"] = {**resources, "requests": {**resources["limits"], **resources["requests"]}}
    if container["image"].text() != draft.keys.get("image") and "image" not in draft.overrides.values:
        if runs_command:
            main["image"] = container["image"].text()
        else:
            draft.pass_over(container["image"], "mpirun comes from the workers' image, so that the versions agree")
    if not runs_command and any(resources.values()):
        del main["resources"]
        draft.notes.append("the launcher's CPUs and memory have no effect: it gets what its workers' number needs")
    draft.pass_over(launcher.spec["serviceAccountName"], "the launcher has an account of its own")
    if draft.chosen("layout") == "job" or (draft.chosen("queue") and draft.chosen("gang") != "volcano"):
        _fold_into_the_workers(draft, launcher, tidy(patch), runs_command)
    else:
        draft.merge("launcher_patch", tidy(patch))


def _fold_into_the_workers(draft: Draft, launcher: Replica, patch: dict[str, object], runs_command: bool) -> None:
    if runs_command:
        draft.keys["env"] = {**launcher.variables.known, **draft.keys.get("env", {})}
        draft.keys["secret_env"] = {**launcher.variables.secrets, **draft.keys.get("secret_env", {})}
    if patch:
        rest = "the launcher's variables go to every worker, and the rest of " if runs_command else ""
        draft.notes.append(f"the job layout has no launcher pod, so {rest}its template has no effect")
