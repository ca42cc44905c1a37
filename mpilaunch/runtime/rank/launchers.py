"""Reads a launcher's command line. It is also copied out of the bundle, and suits any Python 3."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Mapping, Sequence

TORCHRUN, ACCELERATE, DEEPSPEED, COLOSSALAI, FABRIC = "torchrun", "accelerate", "deepspeed", "colossalai", "fabric"
# The second is what `deepspeed` itself starts on each node.
MPIRUN, HELPER = "mpirun", "helper"

_KINDS = {
    **dict.fromkeys(("torchrun", "torch.distributed.run", "torch.distributed.launch"), TORCHRUN),
    **dict.fromkeys(("accelerate launch", "accelerate-launch", "accelerate.commands.launch"), ACCELERATE),
    "accelerate.commands.accelerate_cli launch": ACCELERATE,
    **dict.fromkeys(("deepspeed", "ds", "deepspeed.launcher.runner"), DEEPSPEED),
    "deepspeed.launcher.launch": HELPER,
    "colossalai run": COLOSSALAI,
    "fabric run": FABRIC,
    **dict.fromkeys(("mpirun", "mpiexec", "mpiexec.hydra", "prterun", "horovodrun"), MPIRUN),
}
MPI_DAEMONS = ("orted", "prted", "hydra_pmi_proxy", "hydra_bstrap_proxy")
PROGRAMS = ("torchrun", "accelerate", "accelerate-launch", "deepspeed", "ds", "colossalai", "fabric")
# Their options that take no value.
_SWITCHES = """standalone m module no_python run_path use_env virtual_local_rank q quiet debug cpu multi_gpu tpu
use_deepspeed use_fsdp use_megatron_lm use_parallelism_config use_xpu ipex same_network enable_cpu_affinity
dynamo_use_fullgraph dynamo_use_dynamic dynamo_use_regional_compilation no_local_rank no_ssh no_ssh_check force_multi
save_pid elastic_training bind_cores_to_rank"""


class Launcher:
    def __init__(self, name: str, arguments: "Sequence[str]") -> None:
        self.name = name
        self.kind = _KINDS[name]
        self.arguments = list(arguments)
        # Its own, without the script's, as `num_nodes` for --num-nodes.
        self.options = _options(self.arguments)

    def is_standalone(self, env: "Mapping[str, str]") -> bool:
        return self.kind == TORCHRUN and ("standalone" in self.options or env.get("PET_STANDALONE", "0") != "0")

    def most_nodes(self, env: "Mapping[str, str]") -> "int | None":
        """That the user has told it of. 0 if they have said nothing, and None if it is in a file."""
        if self._nodes(env)[-1].isdecimal():
            return int(self._nodes(env)[-1])
        in_a_file = {"config_file", "machine_rank", "hostfile", "H", "extra_launch_args"} & set(self.options)
        return None if in_a_file and self.kind != MPIRUN else 0

    def least_nodes(self, env: "Mapping[str, str]") -> int:
        least = self._nodes(env)[0]
        return int(least) if least.isdecimal() and not self.is_standalone(env) else 1

    def _nodes(self, env: "Mapping[str, str]") -> "list[str]":
        names = [name for name in ("nnodes", "num_machines", "num_nodes") if name in self.options]
        told = self.options[names[0]] if names else env.get("PET_NNODES", "") if self.kind == TORCHRUN else ""
        return told.split(":")


def is_python(program: str) -> bool:
    return os.path.basename(program).rstrip("0123456789.") in ("python", "pypy")


def behind_python(words: "Sequence[str]") -> "list[str]":
    """The script or module with its arguments. Any other command stays as it is."""
    rest = list(words)
    if not rest or not is_python(rest.pop(0)):
        return list(words)
    while rest and rest[0].startswith("-"):
        letters = rest.pop(0)[1:].lstrip("bBdEhiIOPqRsSuvx")
        if letters.startswith("m"):
            return [letters[1:], *rest] if letters[1:] else rest
        if letters.startswith("c"):
            return []
        rest = rest[1:] if letters in ("W", "X") else rest
    return rest


def launcher_of(words: "Sequence[str]") -> "Launcher | None":
    program, *arguments = behind_python(words) or [""]
    name = os.path.basename(program)
    if name in _KINDS:
        return Launcher(name, arguments)
    name = " ".join([name, *arguments[:1]])
    return Launcher(name, arguments[1:]) if name in _KINDS else None


def _options(arguments: "Sequence[str]") -> "dict[str, str]":
    options, rest = {}, list(arguments)
    while rest and rest[0].startswith("-") and rest[0] != "--":
        name, equals, value = rest.pop(0).lstrip("-").partition("=")
        name = name.replace("-", "_")
        takes_value = not equals and name not in _SWITCHES.split()
        if takes_value and rest and not rest[0].startswith("-") and not rest[0].endswith(".py"):
            value = rest.pop(0)
        options[name] = value
    return options
