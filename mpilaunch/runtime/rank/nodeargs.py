"""Tells a framework's launcher of the job's nodes, where it has no variables for them. See sitehook.py, which calls it.

It runs inside the launcher's own Python, so it works however deep in a script that is called.
"""

import contextlib
import os
import re

from . import afterimport, launchers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Mapping, MutableMapping

_ACCELERATE_MODES = {"use_deepspeed", "use_fsdp", "use_megatron_lm", "tpu", "multi_gpu"}


def with_node_arguments(launcher: launchers.Launcher, env: "MutableMapping[str, str]") -> "list[str]":
    """Returns its arguments, and may change its variables. Ours go first, so the user's own win."""
    names = "NNODES", "NODE_RANK", "NPROC_PER_NODE", "MASTER_ADDR", "MASTER_PORT"
    nodes, node, slots, address, port = (env.get(name) or env["PET_" + name] for name in names)  # Scripts unset some.
    added, given = [], list(launcher.arguments)
    if launcher.is_standalone(env):
        env.update(PET_NNODES="1", PET_NODE_RANK="0")  # Else it waits for nodes that never call.
    elif launcher.kind == launchers.TORCHRUN:
        if "master_port" in launcher.options:  # By then, any that was started beside this one is there.
            afterimport.after_import("torch.distributed.launcher.api", lambda _: _choose_the_port(launcher, env))
        # The job's size is settled for each attempt. Given a range, it would wait for more nodes, or start with fewer.
        told = launcher.options.get("nnodes", env.get("PET_NNODES", ""))
        if ":" in told and launcher.least_nodes(env) <= int(nodes) <= (launcher.most_nodes(env) or 0):
            env["PET_NNODES"] = nodes
            places = [index for index, word in enumerate(given) if word in (told, "--nnodes=" + told)]
            for index in places[:1] if "nnodes" in launcher.options else ():
                given[index] = given[index].replace(told, nodes)
    elif launcher.kind == launchers.ACCELERATE:
        world = str(int(nodes) * int(slots))
        added = ["--num_machines", nodes, "--machine_rank", node, "--num_processes", world]
        added += ["--main_process_ip", address, "--main_process_port", port, "--same_network"]
        added += ["--deepspeed_multinode_launcher", "standard"]
        if nodes != "1" or launcher.options.get("num_processes", world) != "1":
            added += _accelerate_mode(launcher.options, given, env)
    elif launcher.kind == launchers.DEEPSPEED and not _starts_the_nodes(launcher, env):
        added = ["--hostfile", env["MPILAUNCH_NODE_LIST"], "--no_ssh", "--node_rank", node]
        added += ["--master_addr", address, "--master_port", port]
        env.update(_deepspeed_exports(env) if nodes != "1" else {})
    elif launcher.kind == launchers.COLOSSALAI:
        # Given hosts, it would start them all over ssh. It hands these on to torchrun instead.
        added = ["--nproc_per_node", slots, "--master_addr", address, "--master_port", port]
        added += ["--extra_launch_args", "nnodes=" + nodes + ",node_rank=" + node]
    elif launcher.kind == launchers.FABRIC:
        added = ["--num-nodes", nodes, "--node-rank", node, "--devices", slots]
        added += ["--main-address", address, "--main-port", port]
    return added + given


def _starts_the_nodes(launcher: launchers.Launcher, env: "Mapping[str, str]") -> bool:
    """Over ssh, as from the head of a SkyPilot task."""
    given = launcher.options.keys()
    return "MPILAUNCH_SSH_PORTS" in env and bool({"hostfile", "H"} & given) and "no_ssh" not in given


def _choose_the_port(launcher: launchers.Launcher, env: "MutableMapping[str, str]") -> None:
    """Ours is free and the same on every worker, which the user's may not be. It gives way where theirs matters."""
    port = launcher.options["master_port"]
    host, _, ours = env.get("PET_RDZV_ENDPOINT", "").rpartition(":")
    if port.isdecimal() and ours == env.get("PET_MASTER_PORT"):
        is_passed_on = re.findall(r"\b" + port + r"\b", " ".join(launcher.arguments))[1:]
        if is_passed_on or _ports_of_launchers(env.get("MPILAUNCH_STEP", "")) - {port}:
            env["PET_RDZV_ENDPOINT"] = host + ":" + port


def _ports_of_launchers(step: str) -> "set[str]":
    ports = set()
    for pid in filter(str.isdecimal, os.listdir("/proc")):
        with contextlib.suppress(OSError):
            found = launchers.launcher_of(_read("/proc/" + pid + "/cmdline").split("\0"))
            if found and "MPILAUNCH_STEP=" + step in _read("/proc/" + pid + "/environ").split("\0"):
                ports.add(found.options.get("master_port", ""))
    return ports


def _accelerate_mode(options: "Mapping[str, str]", given: "list[str]", env: "MutableMapping[str, str]") -> "list[str]":
    """A mode's flag overrides the config file, so we give one only in place of a mode that starts one plain process."""
    if _ACCELERATE_MODES & set(options):
        return []
    added, config = ["--multi_gpu"], _read(options.get("config_file") or _default_accelerate_config(env))
    mode = re.search(r"""(?m)(?:^|[{,])\s*["']?distributed_type["']?\s*:\s*["']?(\w+)""", config)
    if "cpu" in options:
        given.remove("--cpu")
        added += [] if "config_file" in options else ["--mixed_precision", "no"]  # --cpu ignores the default file.
    elif mode and mode.group(1) not in ("NO", "MULTI_CPU"):
        return []
    if "cpu" in options or (mode and mode.group(1) == "MULTI_CPU") or re.search(r"use_cpu\W+[Tt]rue", config):
        env["ACCELERATE_USE_CPU"] = "true"
    return added


def _default_accelerate_config(env: "Mapping[str, str]") -> str:
    home = env.get("HF_HOME", os.path.join(env.get("XDG_CACHE_HOME", "~/.cache"), "huggingface"))
    return os.path.join(os.path.expanduser(home), "accelerate", "default_config.yaml")


def _deepspeed_exports(env: "Mapping[str, str]") -> "dict[str, str]":
    """It reads these files only when it starts the nodes itself, and hands their values to a shell."""
    paths = [
        os.path.join(folder, env.get("DS_ENV_FILE", ".deepspeed_env")) for folder in (os.path.expanduser("~"), ".")
    ]
    found = re.findall(r"""(?m)^\s*(\w+)[ \t]*=[ \t]*(["']?)(.*?)\2[ \t]*$""", "\n".join(map(_read, paths)))
    return {name: os.path.expandvars(value) for name, _, value in found}


def _read(path: str) -> str:
    if not os.path.isfile(path):
        return ""
    with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
        return file.read()
