"""The Job: the one validated description of what to run, whichever way it was written."""

from __future__ import annotations

import posixpath
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from . import fields
from .fields import Count, ObjectName, OneOrMany, QualifiedName, Seconds, Size, Text, VariableName
from .imported import Imported
from .launchers import launcher_in
from .parts import Toleration, Volume
from .problems import InvalidJobError, KeyConflictError
from .quantities import size_in_bytes
from .sbatch import Sbatch

MAX_WORKERS = 4096
MAX_SLOTS = 1024
PATCH_KEYS = ("worker_patch", "launcher_patch")

_OUR_MPIRUN_OPTIONS = {"np", "n", "c", "H", "host", "hosts", "hostfile", "machinefile", "f", "default-hostfile", "ppn"}
_OUR_LABELS = ("app.kubernetes.io/managed-by", "app.kubernetes.io/instance", "app.kubernetes.io/component")


def is_our_label(key: str) -> bool:
    return key in _OUR_LABELS or key.startswith("mpilaunch/")


_LEFT_TO_THE_GROUPS = object()


def _command(value: object, info: ValidationInfo) -> object:
    """Words, or a script. A one-line script without shell syntax becomes words, so signals reach it directly."""
    if value is _LEFT_TO_THE_GROUPS:
        return []
    if isinstance(value, str) and value.strip():
        line = value.strip()
        builtin = re.match(
            r"(\w+=|(exit|exec|source|cd|export|eval|ulimit|time|command|type|set|trap|[.:])(\s|$))", line
        )
        return value if builtin or re.search(r"""[^\w \t@%+=:,./-]""", line) else line.split()
    if value == [] and info.data.get("entrypoint"):
        return value
    if not isinstance(value, list | tuple) or not value or value[0] in ("", None):
        raise ValueError("give the program to run, as text or a list of words, like `python train.py`")
    return list(value)


def _output(value: object) -> object:
    paths = value if isinstance(value, list | tuple) else [value]
    for path in paths:
        if isinstance(path, str) and path and posixpath.basename(posixpath.normpath(path)) in ("", ".."):
            raise ValueError(f"{path!r} has no name to save it under. Name a file or a folder, such as `results`")
    return paths[0] if len(paths) == 1 else list(paths)


def _words(value: object) -> object:
    return shlex.split(value) if isinstance(value, str) else value


def _names(value: object) -> object:
    names = [value] if isinstance(value, str) else value
    if isinstance(names, list | tuple) and all(isinstance(each, str) for each in names):
        value = dict(each.partition("=")[::2] for each in names)
    if isinstance(value, dict) and not all(re.fullmatch(fields.VARIABLE_NAME, str(name)) for name in value):
        raise ValueError("one of these is no variable's name. If it is the value, export it and give only its name")
    return value


def _paths(value: object) -> object:
    return [value] if isinstance(value, str | Path) else value


def _script(value: object) -> object:
    return "\n".join(value) if isinstance(value, list) and all(isinstance(line, str) for line in value) else value


def _staging(value: object) -> object:
    """A volume with no mount of its own."""
    if isinstance(value, str) and not re.match(r"(pvc|host_?path|nfs):.", value, re.IGNORECASE):
        raise ValueError(
            f"{value!r} is not a writable volume. Write it like pvc:staging, nfs:SERVER:/PATH or host_path:/PATH"
        )
    return (
        f"{value}:/staging"
        if isinstance(value, str)
        else {"mount": "/staging", **value}
        if isinstance(value, dict)
        else value
    )


def _user(value: object) -> object:
    if value == "auto":
        return value
    numbers = re.split("[:,]", str(value))
    is_well_formed = re.fullmatch(r"[0-9]{1,10}(:[0-9]{1,10}(,[0-9]{1,10})*)?", str(value))
    if not is_well_formed or not int(numbers[0]) or max(map(int, numbers)) >= 2**31:
        forms = "a number such as 1000, with its groups as in 1000:100,2001, or `auto` on OpenShift"
        raise ValueError(f"{value!r} is not a non-root user id. Give {forms}")
    return str(value) if numbers[1:] else int(numbers[0])


def _keys_under(parents: tuple[str, ...], patch: object) -> list[str]:
    """At any depth."""
    children = patch.items() if isinstance(patch, dict) else enumerate(patch) if isinstance(patch, list) else ()
    found: list[str] = []
    for key, child in children:
        found += map(str, child) if key in parents and isinstance(child, dict) else _keys_under(parents, child)
    return found


Unmounted = Annotated[Volume, BeforeValidator(_staging), WithJsonSchema({"type": ["string", "object"]})]
RDMA_RESOURCES = r"rdma|/efa$|mlnx|hostdev"
_TEXT_OR_LIST = WithJsonSchema({"type": ["string", "array"], "items": {"type": ["string", "number", "boolean"]}})

_NAMES_OR_MAPPING = WithJsonSchema(
    {"type": ["object", "array", "string"], "additionalProperties": {"type": ["string", "null"]}}
)


@dataclass(frozen=True)
class Replay:
    """What a job that is run again takes from its first run."""

    secrets: Mapping[str, str] = field(default_factory=dict, repr=False)
    origin: str | None = None  # Of its code, unless that is new.
    code_is_whole: bool = False  # The folder holds just what was sent.
    code_as_of: int | None = None  # Files that changed later, in nanoseconds, were not sent.


class Job(BaseModel):
    """A job for mpilaunch. Only `image` and `command` are required."""

    model_config = ConfigDict(extra="forbid", frozen=True, title="mpilaunch job")

    name: fields.JobName | None = Field(None, description="The job's name. Default: made from the command.")
    namespace: fields.Namespace | None = Field(None, description="Default: the site profile's, or the context's.")
    image: fields.Image | None = Field(None, description="The image of every pod. Only a local run needs none.")
    entrypoint: bool = Field(False, description="Give the command, if any, to the image's ENTRYPOINT as its arguments.")
    command: Annotated[list[Text] | Text, BeforeValidator(_command), _TEXT_OR_LIST] = Field(
        description="What each rank runs: a list of words, passed on untouched, or text for a shell."
    )
    workers: Count = Field(1, ge=1, le=MAX_WORKERS, description="Worker pods. Default: 1.")
    slots: Count | None = Field(
        None, ge=1, le=MAX_SLOTS, description="Ranks on each worker. Default: its GPUs, else 1."
    )
    per_node: bool | None = Field(
        None, description="Run the command once on each worker. Default: on for torchrun and other launchers."
    )
    on_launcher: bool = Field(False, description="Run the command once, on the launcher, where it calls mpirun.")
    gpus: Count = Field(0, ge=0, le=MAX_SLOTS, description="GPUs for each worker.")
    cpus: fields.Cpus | None = Field(None, description="CPUs for each worker, as request and limit.")
    memory: Size | None = Field(None, description="Memory for each worker, as request and limit, like 16Gi.")
    shm: Size | None = Field(None, description="Size of /dev/shm, which counts as memory. Default: all of it.")
    code: Path | None = Field(None, description="A directory to ship to every worker, and to start in.")
    output: Annotated[list[Text] | Text, BeforeValidator(_output), _TEXT_OR_LIST] | None = Field(
        None, description="Paths or globs in the workers. What ranks write there comes back at the end."
    )
    workdir: Text | None = Field(None, description="Where ranks start. A relative path is inside the code.")
    setup: Annotated[Text, BeforeValidator(_script), _TEXT_OR_LIST] | None = Field(
        None, description="A script that runs once on each worker. Ranks get what it exports."
    )
    env: dict[VariableName, Text] = Field({}, description="Variables for the ranks.")
    secret_env: Annotated[dict[VariableName, fields.SecretKey], BeforeValidator(_names), _NAMES_OR_MAPPING] = Field(
        {}, description="Secret variables: NAME alone for this shell's value, or NAME=SECRET/KEY."
    )
    env_file: Annotated[list[Path], BeforeValidator(_paths), _TEXT_OR_LIST] = Field(
        [], description="Files of secret variables, with a NAME=VALUE on each line."
    )
    env_from_secrets: Annotated[list[ObjectName], OneOrMany] = Field(
        [], description="Secrets whose every key becomes a variable."
    )
    volumes: Annotated[list[Volume], OneOrMany] = Field(
        [], description="Volumes for the workers: KIND:SOURCE:/MOUNT[:ro]."
    )

    retries: Count = Field(0, ge=0, le=1000, description="How often to restart the job after a failure. Default: 0.")
    recoveries: Count = Field(
        0, ge=0, le=1000, description="How often to go on after a lost node or pod, before `retries` are spent."
    )
    spares: Count = Field(0, ge=0, le=MAX_WORKERS, description="More workers, which wait to take a lost one's seat.")
    min_workers: Count | None = Field(
        None, ge=1, le=MAX_WORKERS, description="Go on with this many if no more are to be had, and grow back later."
    )
    time_limit: Seconds | None = Field(None, gt=0, description="For setup and all attempts together, like 4h.")
    hang_timeout: Seconds | None = Field(
        None, gt=0, description="Time without output after which the job counts as hung."
    )
    keep: Seconds = Field(0, ge=0, description="How long a failed job's pods stay for a look, like 30m.")
    check: bool = Field(False, description="Measure the workers first, and fail on a fault.")
    start_timeout: Seconds = Field(900, gt=0, description="How long to wait for pods, outside a queue. Default: 15m.")
    grace: Seconds = Field(30, ge=0, description="Time from SIGTERM to SIGKILL for every rank. Default: 30s.")
    heartbeat_timeout: Seconds = Field(20, ge=2, description="Silence after which a pod counts as lost. Default: 20s.")
    ttl: Seconds | None = Field(
        None, ge=0, description="How long a finished job is kept. Default: 7d, or for ever if rendered."
    )
    output_ttl: Seconds = Field(86400, ge=0, description="How long a pod keeps `output` for you. Default: 24h.")
    log_dir: fields.AbsolutePath | None = Field(
        None, description="A directory on a volume, for each rank's whole output."
    )

    idle_timeout: Seconds = Field(
        3600, ge=0, description="Idleness after which a pool is freed. Default: 1h; 0 for never."
    )

    toolkit: fields.Image | None = Field(
        None, description="An image that lends Python, ssh and MPI to one that lacks them."
    )
    staging: Unmounted | None = Field(
        None, description="A volume for large code until the job starts, and `output` after it: KIND:SOURCE."
    )
    layout: Literal["statefulset", "job"] | None = Field(
        None, description="statefulset, or job, which needs no Role. Default: statefulset where it can work."
    )
    user: Annotated[int | str, BeforeValidator(_user)] | None = Field(
        None, description="Run as UID[:GID[,GID...]], within Pod Security `restricted`. `auto` lets OpenShift choose."
    )
    secret: ObjectName | None = Field(
        None, description="An existing Secret from `mpilaunch keys`, instead of new keys."
    )
    service_account: ObjectName | None = Field(None, description="The workers' service account.")
    image_pull_secrets: Annotated[list[ObjectName], OneOrMany] = Field(
        [], description="Secrets for a private registry."
    )
    image_pull_policy: Literal["Always", "IfNotPresent", "Never"] | None = Field(
        None, description="Always, IfNotPresent or Never."
    )
    node_selector: dict[QualifiedName, fields.LabelValue] = Field({}, description="Labels that nodes must have.")
    tolerations: Annotated[list[Toleration], OneOrMany] = Field(
        [], description="Taints to tolerate: KEY[=VALUE][:EFFECT]."
    )
    topology: fields.Topology | None = Field(
        None, description="A node label, such as a rack's, under one value of which the workers should lie."
    )
    priority_class: ObjectName | None = Field(None, description="The pods' PriorityClass.")
    labels: dict[QualifiedName, fields.LabelValue] = Field({}, description="Labels for every object and pod.")
    annotations: dict[QualifiedName, Text] = Field({}, description="Annotations for every object and pod.")
    queue: ObjectName | None = Field(None, description="A Kueue LocalQueue, or with gang volcano, a Volcano queue.")
    gang: Literal["volcano", "coscheduling"] | None = Field(
        None, description="Add a PodGroup: volcano or coscheduling."
    )
    scheduler: ObjectName | None = Field(None, description="The scheduler's name. Default: the gang's usual one.")

    gpu_resource: QualifiedName = Field("nvidia.com/gpu", description="What `gpus` counts. Default: nvidia.com/gpu.")
    resources: dict[QualifiedName, fields.Amount] = Field(
        {}, description="Other resources for each worker, such as rdma/ib."
    )
    rdma: bool | None = Field(None, description="Let workers pin memory. Default: on if `resources` names RDMA or EFA.")
    host_network: bool = Field(False, description="Put workers on their nodes' network, one on each node.")
    networks: Annotated[list[Text], OneOrMany] = Field([], description="Multus networks to attach to the workers.")
    network_policy: bool = Field(False, description="Add a NetworkPolicy that admits only the job's own pods.")
    egress_policy: bool = Field(False, description="The same, which also lets them reach only each other and DNS.")
    mpirun_args: Annotated[list[Text], BeforeValidator(_words), _TEXT_OR_LIST] = Field(
        [], description="More options for mpirun, like '--bind-to core'."
    )
    torch_env: bool = Field(True, description="Give ranks torchrun's variables. Default: on.")
    worker_patch: dict[str, JsonValue] = Field({}, description="YAML merged into the workers' pod template.")
    launcher_patch: dict[str, JsonValue] = Field({}, description="YAML merged into the launcher's pod template.")
    groups: dict[str, Annotated[dict[str, Any], BeforeValidator(lambda keys: keys or {})]] = Field(
        {}, description="Named groups of workers, each with its own keys. Those at the top are their defaults."
    )
    one_world: bool = Field(False, description="All groups form one MPI world, in the order written.")
    sbatch: Sbatch | None = Field(None, description="A batch script and its options, as `convert` writes them.")
    imported: Imported | None = Field(None, description="The rest of another tool's file, as `convert` writes it.")

    # The site's, for `module` on a bastion.
    _modules: dict[str, str] = PrivateAttr(default_factory=dict)
    _has_the_profile: bool = PrivateAttr(False)
    _profile_for_the_pods: dict[str, Any] | None = PrivateAttr(None)
    _replay: Replay = PrivateAttr(default_factory=Replay)

    def __init__(self, /, **keys: Any) -> None:
        """Takes the keys of job.yaml, in any form that the file takes. Raises InputError."""
        if keys.get("groups") and not keys.get("command"):
            keys["command"] = _LEFT_TO_THE_GROUPS
        try:
            super().__init__(**({"command": [], **keys} if keys.get("entrypoint") else keys))
        except ValidationError as error:
            raise InvalidJobError.from_validation(error, type(self)) from None
        if self.groups:
            from .groups import check_together, checked_keys

            self.groups.update({name: checked_keys(name, own) for name, own in self.groups.items()})
            check_together(self)

    @property
    def _for_each_group(self) -> list[Job]:
        """A job without groups is its own only one."""
        if not self.groups:
            return [self]
        from .groups import members_of

        return [member.job for member in members_of(self)]

    @property
    def gpus_per_worker(self) -> int:
        others = [amount for name, amount in self.resources.items() if name.endswith("/gpu") and amount.isdigit()]
        return self.gpus or sum(map(int, others))

    @property
    def _extended_resources(self) -> list[str]:
        """That the workers ask for, in their patch too."""
        patched = _keys_under(("limits", "requests"), self.worker_patch)
        named = [*[self.gpu_resource] * bool(self.gpus), *self.resources, *patched]
        return [name for name in dict.fromkeys(named) if "/" in name]

    @property
    def _has_resource_claims(self) -> bool:
        return "resourceClaims" in _keys_under(("spec",), self.worker_patch)

    @property
    def _ids(self) -> list[int]:
        """Of a user who is given by number: theirs, their group's, and those of their other groups."""
        numbers = [int(each) for each in re.split("[:,]", str(self.user))]
        return numbers if numbers[1:] else numbers * 2

    @property
    def ranks_per_worker(self) -> int:
        return self.slots or self.gpus_per_worker or 1

    @property
    def runs_per_node(self) -> bool:
        if self.per_node is not None or self.on_launcher or self.sbatch:
            return bool(self.per_node)
        return launcher_in(self.command) is not None

    @property
    def outputs(self) -> list[str]:
        return list(filter(None, self.output if isinstance(self.output, list) else [self.output]))

    @property
    def mounted_files(self) -> dict[str, Path]:
        return self.imported.files if self.imported else {}

    @property
    def _has_other_host_names(self) -> bool:
        """Its commands call pods by names that Kubernetes does not know, so we write /etc/hosts."""
        return bool(self.imported and self.imported.host)

    @property
    def uses_kueue(self) -> bool:
        return (self.queue is not None and self.gang != "volcano") or "kueue.x-k8s.io/queue-name" in self.labels

    @property
    def uses_rdma(self) -> bool:
        if self.rdma is not None:
            return self.rdma
        return self.user is None and any(re.search(RDMA_RESOURCES, name) for name in self.resources)

    def outside_any_queue(self) -> Job:
        """For a helper pod, which must start at once."""
        labels = {key: value for key, value in self.labels.items() if not key.startswith("kueue.")}
        return self.model_copy(update={"labels": labels, "gang": None, "scheduler": None, "workers": 1})

    @field_validator("mpirun_args")
    @classmethod
    def _leave_the_layout_to_us(cls, words: list[str]) -> list[str]:
        for word in words:
            if word.startswith("-") and word.lstrip("-").partition("=")[0] in _OUR_MPIRUN_OPTIONS:
                raise ValueError(
                    f"mpilaunch gives mpirun the hosts and the rank count. Remove {word}; set workers and slots"
                )
        return words

    @field_validator("labels")
    @classmethod
    def _leave_our_labels_alone(cls, labels: dict[str, str]) -> dict[str, str]:
        for key in labels:
            if is_our_label(key):
                raise ValueError(f"mpilaunch sets {key} itself. Use another key")
        return labels

    @field_validator("worker_patch", "launcher_patch")
    @classmethod
    def _be_a_pod_template(cls, patch: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for key, value in patch.items():
            if key not in ("metadata", "spec") or not isinstance(value, dict):
                raise ValueError(f"a patch holds the mappings `metadata` and `spec`. Move {key!r} under one of them")
        return patch

    @model_validator(mode="after")
    def _check_keys_against_each_other(self) -> Job:
        mounts = [volume.mount.rstrip("/") for volume in self.volumes]
        own_resources = {"cpu": "cpus", "memory": "memory", **({self.gpu_resource: "gpus"} if self.gpus else {})}
        twice = next((name for name in self.resources if name in own_resources), "")
        fixed_by = {"layout `job`": self.layout == "job", "Kueue": self.uses_kueue, "on_launcher": self.on_launcher}
        fixer = next((name for name, applies in fixed_by.items() if applies), None)
        is_fixed = fixer and f"with {fixer}, a job has a fixed set of workers. Drop one of the two"
        is_too_many = (self.min_workers or 0) > self.workers and f"it is above workers, {self.workers}. Lower it"
        conflicts = {
            "spares": self.spares
            and (is_fixed or (not self.retries + self.recoveries and "no attempt could use one. Add --recoveries N")),
            # An imported job's came from its elastic policy, and is left out where it cannot work.
            "min_workers": is_too_many or (self.min_workers and not self.imported and is_fixed),
            "shm": self.shm
            and self.memory
            and size_in_bytes(self.shm) > size_in_bytes(self.memory)
            and f"/dev/shm counts as memory, and {self.shm} is more than {self.memory}. Lower shm or raise memory",
            "one_world": self.one_world and not self.groups and "it joins groups, and there are none. Drop it",
            "volumes": len(set(mounts)) < len(mounts) and "two volumes have the same mount. Give each its own",
            "resources": twice and f"{twice} has a key of its own. Use `{own_resources[twice]}`",
            "secret_env": self.env.keys() & self.secret_env.keys()
            and f"{min(self.env.keys() & self.secret_env.keys())} is also in env. Keep one of them",
            "layout": self.layout == "statefulset"
            and self.uses_kueue
            and "Kueue would admit a launcher and a StatefulSet separately. Use layout `job` with a queue",
            "launcher_patch": self.launcher_patch
            and (self.layout == "job" or self.uses_kueue)
            and "the job layout has no launcher pod. Move this to worker_patch",
            "sbatch": self.sbatch
            and (self.layout != "job" or isinstance(self.command, str) or self.output)
            and "it needs layout `job`, a list as the command, and no output. Start from what `convert` writes",
            "on_launcher": self.on_launcher
            and (self.per_node or self.sbatch)
            and "the command can run in only one way. Drop this, or per_node or sbatch",
            "per_node": self.per_node and self.sbatch and "a batch script runs once. Use `srun --ntasks-per-node=1`",
            "network_policy": (self.network_policy or self.egress_policy)
            and self.host_network
            and "a NetworkPolicy does not cover pods on the host's network. Drop it, or host_network",
            "rdma": self.rdma
            and self.user is not None
            and "capabilities do nothing for a non-root user. Drop user, or drop rdma and raise memlock on the nodes",
        }
        for key, problem in conflicts.items():
            if problem:
                raise KeyConflictError(key, str(problem))
        return self
