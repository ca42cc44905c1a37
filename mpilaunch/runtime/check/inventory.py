"""What one worker has."""

from __future__ import annotations

import contextlib
import json
import os
import re
import resource
import shutil
import socket
import subprocess
from pathlib import Path
from typing import Any, Mapping

from ..diagnosis import hazards
from ..model.config import JobConfig
from ..system.cgroup import Meter
from ..system.network import interface_of
from ..system.toolkit import with_tools

_ASK_PYTHON = """
import json, platform
found = {"python": platform.python_version()}
try:
  import torch
  found.update(torch=torch.__version__, gpus=torch.cuda.device_count())
except Exception as error:
  if not (isinstance(error, ModuleNotFoundError) and error.name == "torch"):
   found["torch_error"] = type(error).__name__ + ": " + " ".join(str(error).split())[:300]
print(json.dumps(found))
"""


def users_python(env: Mapping[str, str]) -> str | None:
    return shutil.which("python", path=env.get("PATH")) or shutil.which("python3", path=env.get("PATH"))


def take(env: Mapping[str, str], config: JobConfig, slots: int, address: str, cpus: float | None) -> dict[str, Any]:
    pressure, versions = Meter().pressure(), _versions(env)
    interfaces = {name: int(_text(f"/sys/class/net/{name}/mtu") or 0) for _, name in socket.if_nameindex()}
    memlock = resource.getrlimit(resource.RLIMIT_MEMLOCK)[0]
    gpus = versions.pop("gpus", 0) or len(re.findall("^GPU ", _output(["nvidia-smi", "-L"], env), re.MULTILINE))
    setting = hazards.Setting(slots, cpus, config.gpus or gpus, pressure.memory_limit, None, list(interfaces))
    found = [*hazards.of_the_shape(setting), *hazards.of_the_variables({**env, "LOCAL_WORLD_SIZE": ""}, setting)]
    return {
        "pod": env.get("MPILAUNCH_POD", "localhost"),
        "node": env.get("MPILAUNCH_NODE") or socket.gethostname(),
        "address": address,
        "slots": slots,
        "memory_limit": pressure.memory_limit,
        "shm": pressure.shm_size,
        "memlock": None if memlock < 0 or _may_lock_memory() else memlock,
        "cpus": cpus,
        "threads": env["OMP_NUM_THREADS"],
        "gpus": gpus,
        "gpus_asked": config.gpus,
        "interface": interface_of(address),
        "mtus": interfaces,
        "rdma_asked": config.rdma,
        "rdma_devices": _rdma_devices(),
        "torch_error": versions.pop("torch_error", None),
        "versions": versions,
        "hazards": found,
    }


def _versions(env: Mapping[str, str]) -> dict[str, Any]:
    python = users_python(env)
    found: dict[str, Any] = {}
    try:
        found = json.loads(_output([python, "-c", _ASK_PYTHON], env).strip().rpartition("\n")[2]) if python else {}
    except ValueError:
        found = {"torch_error": f"{python} crashed or hung"}
    others = {"mpi": _output(["mpirun", "--version"], with_tools(env)), "driver": _text("/proc/driver/nvidia/version")}
    numbers = {name: re.search(r"\d+\.\d+[.\d]*", text) for name, text in others.items()}
    return {**found, **{name: number[0] for name, number in numbers.items() if number}}


def _rdma_devices() -> list[str]:
    """/sys shows all of the node's, and /dev those that the pod may use."""
    verbs = sorted(Path("/dev/infiniband").glob("uverbs*"))
    return [_text(f"/sys/class/infiniband_verbs/{path.name}/ibdev") or path.name for path in verbs]


def _may_lock_memory() -> bool:
    capabilities = re.search(r"CapEff:\s*(\w+)", _text("/proc/self/status"))
    return bool(capabilities and int(capabilities[1], 16) >> 14 & 1)  # IPC_LOCK


def _output(command: list[str], env: Mapping[str, str]) -> str:
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        return os.fsdecode(subprocess.run(command, env=env, capture_output=True, timeout=300).stdout)
    return ""


def _text(path: str) -> str:
    with contextlib.suppress(OSError):
        return Path(path).read_text().strip()
    return ""
