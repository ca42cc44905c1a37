"""A SkyPilot task."""

from __future__ import annotations

import os
import re
import shlex

from ..spec.fields import slug
from ..spec.profile import Profile
from .draft import Draft
from .fields import Field
from .skymounts import read_mounts

_OWN_KEYS = {"run", "num_nodes", "file_mounts", "envs"}
_OUR_KEYS = {"image", "workers", "slots", "gpus", "code", "output"}
# What scripts expect of SkyPilot's nodes. Each line is added only to a script that has its word.
_HELP = {
    "sudo": 'command -v sudo >/dev/null || sudo() { while [ "${1#-}" != "$1" ]; do shift; done; env "$@"; }',
    "sky_workdir": '[ -e ~/sky_workdir ] || ln -s "$PWD" ~/sky_workdir',
    "SKYPILOT_SETUP_NODE_RANK": 'export SKYPILOT_SETUP_NODE_RANK="${MPILAUNCH_ORDINAL:-0}"',
}
# Tasks hand variables from setup to run through it.
_READ_BASHRC = '[ -z "$BASH" ] || [ ! -f ~/.bashrc ] || PS1=sky . ~/.bashrc'


def is_a_task(root: Field) -> bool:
    keys = root.value.keys() if isinstance(root.value, dict) else set()
    is_ours = "command" in keys or (_OUR_KEYS & keys and _OWN_KEYS & keys == {"run"})
    return not is_ours and bool(_OWN_KEYS & keys)


def read_task(draft: Draft, profile: Profile) -> None:
    root = draft.root
    draft.set("name", root["name"], slug(root["name"].text()))
    draft.set("workers", root["num_nodes"])
    draft.pass_over(root["service"], "this runs a task once, and serves nothing")
    _read_resources(draft, root["resources"], profile)
    _read_variables(draft, root["envs"], root["secrets"])
    _read_workdir(draft, root["workdir"])
    draft.keys.update(per_node=True, imported={"origin": "SkyPilot", "files": {}})
    _read_scripts(draft, root["setup"], root["run"])
    read_mounts(draft, profile)
    for config in (root["config"], root["experimental"]["config_overrides"]):
        pod = config["kubernetes"]["pod_config"]
        draft.set("worker_patch", pod, pod.take())


def _read_scripts(draft: Draft, setup: Field, run: Field) -> None:
    if not run.text().strip() and not draft.chosen("command"):
        raise run.refusal("a task without `run` only prepares nodes. Add it, or use `mpilaunch up`")
    if "SKYPILOT_SETUP_NODE_IPS" in setup.text():
        raise setup.refusal("setup starts before all addresses are known. Move what needs them to `run`")
    bashrc = [_READ_BASHRC] if re.search(r"\.bashrc|conda", setup.text() + run.text()) else []
    counts = {"SKYPILOT_NUM_NODES": "workers", "SKYPILOT_SETUP_NUM_GPUS_PER_NODE": "gpus"}
    exports = [
        f"export {name}={shlex.quote(str(draft.chosen(key) or int(key == 'workers')))}"
        for name, key in counts.items()
        if name in setup.text()
    ]

    def script(field: Field, *before: str) -> list[str]:
        return [*before, *(line for word, line in _HELP.items() if word in field.text()), field.text().rstrip()]

    draft.keys["command"] = draft.chosen("command") or "\n".join(script(run, *bashrc)) + "\n"
    if setup.text().strip():
        # A shell of its own, which neither stops at an error nor hands its variables on.
        draft.set("setup", setup, "\n".join(["(", "set +e", *script(setup, *bashrc, *exports), ")\n"]))


def _read_resources(draft: Draft, resources: Field, profile: Profile) -> None:
    choices = [*resources["any_of"].each(), *resources["ordered"].each()]

    def wanted(key: str) -> Field:
        return choices[0][key] if choices and choices[0][key] else resources[key]

    draft.set("cpus", wanted("cpus"), wanted("cpus").text().rstrip("+"))
    memory = wanted("memory").text().rstrip("+")
    if memory.endswith("x"):
        raise wanted("memory").refusal("a multiple of the CPUs is not known here. Write the size, like 64")
    # SkyPilot's units are powers of 1024, and a bare number is in GB.
    binary = re.sub(r"(?i)^([\d.]+) *(?:([KMGT])i?B?)?$", lambda size: f"{size[1]}{size[2] or 'G'}i", memory)
    draft.set("memory", wanted("memory"), binary)
    draft.merge("labels", wanted("labels").texts())
    image = wanted("image_id")
    if isinstance(image.value, str) and image.value.startswith("docker:"):
        draft.set("image", image, image.text().removeprefix("docker:"))
    else:
        draft.pass_over(image, "it is not a container image, so give one with --image")
    if wanted("accelerators"):
        kind = _read_accelerators(draft, wanted("accelerators"))
        meaning = profile.meaning("gpu_types", kind)
        if meaning:
            draft.layers.append(meaning.keys)
        else:
            draft.notes.append(f"any GPU will do: to get {kind}, add --node-selector, or the profile's slurm.gpu_types")


def _read_accelerators(draft: Draft, field: Field) -> str:
    """`H100:8`, `{H100: 8}`, or a list or set of choices."""
    first = field
    if isinstance(field.value, list):
        first = field.each()[0]
    if isinstance(first.value, dict):
        name = first.names()[0]
        text = f"{name}:{first[name].text()}".rstrip(":")
    else:
        text = first.text()
    match = re.fullmatch(r"([^:]+)(?::\s*(\d+))?", text)
    if not match or match[1].startswith("tpu"):
        raise field.refusal(f"{text[:80]!r} is not a number of whole GPUs. Write it like H100:8")
    draft.set("gpus", field, match[2] or 1)
    return match[1]


def _read_variables(draft: Draft, envs: Field, secrets: Field) -> None:
    given = {**(draft.chosen("env") or {}), **(draft.chosen("secret_env") or {})}
    for section, flag in ((envs, "--env {0}=VALUE"), (secrets, "--secret-env {0}=SECRET/KEY")):
        for name in section.names():
            if section[name].value is None and name not in given:
                raise section[name].refusal(f"it is left to be given at launch. Add {flag.format(name)}")
        draft.merge("env", {name: text for name, text in section.texts().items() if name not in given})
    for name in [name for name in secrets.names() if name not in (draft.chosen("secret_env") or {})]:
        draft.notes.append(f"the secret {name} will show in the pods' specs; --secret-env keeps it out of them")


def _read_workdir(draft: Draft, workdir: Field) -> None:
    if isinstance(workdir.value, dict) and not draft.chosen("code"):
        raise workdir.refusal("a repository is not fetched here. Clone it, and name the folder with --code")
    if not isinstance(workdir.take(), dict):
        # From the current folder and not the file's, as SkyPilot has it.
        draft.set("code", workdir, os.path.expanduser(workdir.text()))
    if draft.chosen("code") and os.path.exists(os.path.join(draft.chosen("code"), ".skyignore")):
        draft.notes.append(".skyignore has no effect: copy it to .mpilaunchignore")
