"""What becomes of each option of sbatch and salloc. One that is neither honoured nor refused is reported."""

from __future__ import annotations

from collections.abc import Mapping

from ...runtime.slurm.semantics.doubts import never_awaited
from ...runtime.slurm.semantics.errors import SlurmError

HONOURED = """array begin chdir comment constraint container-image container-mounts container-workdir cpus-per-gpu
cpus-per-task dependency distribution error exclusive export export-file gpu-bind gpus gpus-per-node gpus-per-socket
gpus-per-task gres help hold ignore-pbs image input job-name kill-on-invalid-dep mem mem-per-cpu mem-per-gpu mincpus
module no-requeue no-shell nodes ntasks ntasks-per-gpu ntasks-per-node ntasks-per-tres open-mode output overcommit
parsable partition propagate qos quiet requeue signal tasks-per-node test-only time tres-bind tres-per-task usage
verbose version wait wait-all-nodes wrap""".split()  # noqa: SIM905
REFUSED = {
    "container": "a pod runs an image, not an OCI bundle. Use --image",
    "container-save": "a pod cannot save its image. Remove it",
    "external": "there is nothing outside Kubernetes to hold the job. Remove it",
    **dict.fromkeys(("uid", "gid"), "pods do not know this machine's accounts. Use --user UID"),
}


def notes_on_a_missing_wait(script: str) -> list[str]:
    """A step in the background is fine beside other work, as a server is."""
    if launcher := never_awaited(script, is_last=True):
        return [f"the script ends, and kills its steps, right after `{launcher} ... &`; add `wait` at its end"]
    return []


def check_support(options: Mapping[str, str], notes: list[str]) -> None:
    for name in options:
        if name in REFUSED:
            raise SlurmError(f"--{name} does not work here: {REFUSED[name]}.")
    idle = [f"--{name}" for name in options if name not in HONOURED]
    if idle:
        notes.append(f"{', '.join(idle)} {'have' if idle[1:] else 'has'} no effect here")
    if options.get("kill-on-invalid-dep", "").lower() == "no":
        notes.append("--kill-on-invalid-dep=no has no effect here: a job that can never run is cancelled")
