"""The MPI flavours: how each is recognised, and how its mpirun is told what to do."""

from __future__ import annotations

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Sequence

from ..model import failures
from ..model.failures import JobFailedError
from ..system.pipes import Pump
from ..system.processes import Children
from ..system.toolkit import mentions_toolkit
from .configfiles import set_in_files


@dataclass(frozen=True)
class Launch:
    """One call of mpirun."""

    hostfile: Path
    ranks: int
    hosts: int
    address: str  # Where the daemons call mpirun back.
    interface: str  # That has it.
    interfaces: Sequence[str]
    ssh: Path | None
    extra_args: Sequence[str]
    rank_by_rank: bool = False  # The hostfile has a line for each rank.
    has_real_ssh: bool = True


@dataclass(frozen=True)
class Mpi:
    """By itself, one that we cannot drive."""

    program: str
    name: str

    @property
    def is_known(self) -> bool:
        return type(self) is not Mpi

    def hostfile(self, hosts: Sequence[tuple[str, int]]) -> str:
        return "".join(f"{address} slots={slots}\n" for address, slots in hosts)

    def command(self, launch: Launch, env: Mapping[str, str]) -> tuple[list[str], dict[str, str]]:
        """The arguments up to the program, and the variables to add. The user's own settings are left to win."""
        raise NotImplementedError

    def next_program(self, ranks: int, first: Sequence[str]) -> list[str]:
        """The arguments after a `:`, given those of the first program. Each program has its own MPI_APPNUM."""
        return ["-np", str(ranks), *["-envnone"] * (first[-1] == "-envnone")]


@dataclass(frozen=True)
class OpenMpi(Mpi):
    major: int

    def command(self, launch: Launch, env: Mapping[str, str]) -> tuple[list[str], dict[str, str]]:
        argv = [self.program, "--allow-run-as-root", "--hostfile", str(launch.hostfile), "-np", str(launch.ranks)]
        chosen = " ".join([*launch.extra_args, *(name for name in env if "_MCA_" in name)])
        # Where ranks go is ours to say, whatever a file's default is.
        chosen += "".join(f" {name}" for name in set_in_files(env) if not re.search("mapping_policy|plm_", name))
        if not re.search(r"-bind-to|binding_policy|-cpu-(set|list)|:pe(-list)?=", chosen, re.IGNORECASE):
            argv += ["--bind-to", "none"]
        if not re.search(r"-map-by|mapping_policy|-npernode|(^| )-N ", chosen):
            argv += ["--map-by", "seq" if launch.rank_by_rank else "slot"]
        # Version 5 handed the starting of daemons to PRRTE, which ignores the old names.
        prefix, shell = ("PRTE_MCA_", "plm_ssh") if self.major >= 5 else ("OMPI_MCA_", "plm_rsh")
        settings = {}
        if launch.ssh:
            # By name, first on the PATH. Daemons never use it, but crash if they find none of the list on their side.
            settings[f"{shell}_agent"] = f"{launch.ssh.name}:false"
            # In a tree, workers would need an ssh client and our configuration too.
            settings[f"{shell}_no_tree_spawn"] = "1"
            settings[f"{shell}_num_concurrent"] = str(max(128, launch.hosts + 1))
        if launch.interfaces and not re.search(r"(oob_tcp|prte)_if_(in|ex)clude", chosen):
            settings["prte_if_include" if self.major >= 5 else "oob_tcp_if_include"] = ",".join(launch.interfaces)
        added = {prefix + name: value for name, value in settings.items() if name not in chosen}
        added[f"{prefix}ras_base_launch_orted_on_hn"] = "0"  # Slurm's nodes set it for an mpirun of the script's own.
        if launch.ssh:
            added["PATH"] = os.pathsep.join([str(launch.ssh.parent), env.get("PATH", os.defpath)])
            # Else a daemon of version 4 that fails does so in silence, and mpirun waits for it for ever.
            # And without sshd, nothing of a command may outlive it.
            argv += ["--leave-session-attached"] if self.major < 5 or not launch.has_real_ssh else []
        # Version 5 takes the older spelling with one dash, and then ignores some of these.
        return [*argv, *(re.sub(r"^-(?=[a-z]+-[a-z-]+$)", "--", word) for word in launch.extra_args)], added


@dataclass(frozen=True)
class Mpich(Mpi):
    def hostfile(self, hosts: Sequence[tuple[str, int]]) -> str:
        return "".join(f"{address}:{slots}\n" for address, slots in hosts)

    def command(self, launch: Launch, env: Mapping[str, str]) -> tuple[list[str], dict[str, str]]:
        argv = [self.program, "-f", str(launch.hostfile), "-localhost", launch.address]
        argv += ["-launcher", "ssh", "-launcher-exec", str(launch.ssh)] if launch.ssh else ["-launcher", "fork"]
        # By default Hydra lays the launcher's whole environment over each worker's own.
        chose = any(re.fullmatch("-g?env(all|none|list)", word) for word in launch.extra_args)
        argv += [word for word in launch.extra_args if word != "--oversubscribe"]  # It always may.
        # Not for all programs: MPICH 4.3's proxies then die at a spawn.
        return [*argv, "-np", str(launch.ranks), *([] if chose else ["-envnone"])], {}


@dataclass(frozen=True)
class IntelMpi(Mpich):
    def command(self, launch: Launch, env: Mapping[str, str]) -> tuple[list[str], dict[str, str]]:
        argv, _ = super().command(launch, env)
        # Its Hydra has other names for these, and with -f it would ignore the slots.
        names = {"-f": "-machinefile", "-launcher": "-bootstrap", "-launcher-exec": "-bootstrap-exec"}
        # In a tree, workers would need an ssh client and our configuration too.
        settings = {"I_MPI_HYDRA_BRANCH_COUNT": str(launch.hosts + 1)}
        if launch.ssh and "I_MPI_HYDRA_IFACE" not in env:  # It ignores -localhost, and would give out the pod's name.
            settings["I_MPI_HYDRA_IFACE"] = launch.interface
        if not re.search("I_MPI_PIN|-binding", " ".join([*env, *launch.extra_args])):
            settings["I_MPI_PIN"] = "0"
        # Its mpirun is a script that finds the libraries, and without those variables ranks have no network.
        found = "I_MPI_ROOT,FI_PROVIDER_PATH,LIBFABRIC_ROOT,LD_LIBRARY_PATH,I_MPI_HYDRA_UUID"
        found += "".join(f",{name}" for name in {**env, **settings} if name.startswith("I_MPI_PIN"))
        if argv[-1] == "-envnone":
            argv = [argv[0], "-genvlist", found, *argv[1:-1]]
        return [names.get(word, word) for word in argv], settings


def split_exports(words: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """The values that mpirun's options give the ranks, and the options that are still for mpirun."""
    exports, kept, rest = {}, [], list(words)
    while rest:
        word = rest.pop(0)
        name, equals, value = "".join(rest[:1]).partition("=")
        if word in ("-x", "--x") and equals:
            exports[name] = value
            del rest[0]
            continue
        if word in ("-genv", "-env") and (equals or len(rest) > 1):
            exports[name] = value if equals else rest[1]
        kept.append(word)
    return exports, kept


def recognise(program: str, version_text: str) -> Mpi:
    open_mpi = re.search(r"\((?:Open MPI|OpenRTE)\) ((\d+)\.\S+)", version_text)
    if open_mpi:
        return OpenMpi(program, f"Open MPI {open_mpi[1]}", int(open_mpi[2]))
    hydra = re.search(r"HYDRA build details:\s+Version:\s+(\S+)", version_text)
    if hydra:
        return Mpich(program, f"MPICH {hydra[1]}")
    intel = re.search(r"Intel\(R\) MPI Library.*?Version (\S+)", version_text)
    if intel:
        return IntelMpi(program, f"Intel MPI {intel[1]}")
    return Mpi(program, " ".join(version_text.split())[:120])


async def version_of(children: Children, env: Mapping[str, str], program: str) -> str:
    said = bytearray()

    async def collect(data: bytes) -> None:
        said.extend(data)

    try:
        child = children.spawn([program, "--version"], env)
    except OSError as error:
        if not mentions_toolkit(shutil.which(program, path=env.get("PATH")) or ""):
            return f"it cannot be run: {error.strerror}"
        problem = "the toolkit's MPI cannot run in this image, which has no glibc (as with Alpine's musl)"
        fix = "Use an image based on glibc, such as Debian's, or install MPI in this one."
        raise JobFailedError(failures.image_incomplete(problem, fix)) from None
    pump = Pump(child.stdout, collect)
    await child.exited
    await pump.finish()
    return said.decode(errors="replace")
