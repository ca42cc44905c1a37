"""What real Slurm 22.05 did with small scripts, corrected where a later Slurm or another site would differ."""

import json
import shutil

from .commands import ROOT

FOLDER = ROOT / "tests" / "data" / "slurm-recordings"
CASES = json.loads((FOLDER / "cases.json").read_text())


def _placement(tasks_per_node, cpus_per_node, ranks):
    nodes = len(ranks)
    variables = {
        "JOB_NUM_NODES": nodes,
        "NTASKS": sum(ranks),
        "NPROCS": sum(ranks),
        "NTASKS_PER_NODE": "<unset>",
        "CPUS_PER_TASK": "<unset>",
        "TASKS_PER_NODE": tasks_per_node,
        "JOB_CPUS_PER_NODE": cpus_per_node,
        "CPUS_ON_NODE": ranks[0],
    }
    places = [(node, local) for node, count in enumerate(ranks) for local in range(count)]
    lines = [f"SLURM_{name}={value}" for name, value in variables.items()]
    return "".join(f"{line}\n" for line in lines + [f"rank={r} node={n} local={k}" for r, (n, k) in enumerate(places)])


def _edited(name, old, new):
    before, found, after = (FOLDER / f"{name}.out").read_text().rpartition(old)
    assert found
    return before + new + after


_FOUR_RANKS = "rank=0 node=0 local=0\nrank=1 node=0 local=1\nrank=2 node=1 local=0\nrank=3 node=1 local=1\n"
_OUTPUT_TODAY = {
    "step-cpus-inherit": _edited("step-cpus-inherit", "CPUS_ON_NODE=1", "CPUS_ON_NODE=2"),
    "hostnames-invalid": _edited("hostnames-invalid", "[]", "[x1-ib x2-ib]"),
    "step-inherits-ntasks": _edited(
        "step-inherits-ntasks", _FOUR_RANKS, "rank=0 node=0 local=0\nrank=1 node=1 local=0\n"
    ).replace("srun -N1\nexit 1", "srun -N1\nrank=0 node=0 local=0\nrank=1 node=0 local=1\nexit 0"),
    "layout-nodes-ntasks-packed": _placement("2(x2)", "2(x2)", [2, 2]),
    "layout-nodes-ntasks-packed-uneven": _placement("2(x2),1", "2(x3)", [2, 2, 1]),
}
for _name, _output in _OUTPUT_TODAY.items():
    CASES[_name]["files"] = {"slurm-JOBID.out": _output}
CASES["output-missing-directory"].update(exit_code=0, files={"logs/JOBID.out": "ran\n"})
CASES["refuse-crlf"].update(accepted=True, exit_code=0, files={"slurm-JOBID.out": "ran\n"})

# Its steps meet through their folder, so it runs on a volume.
ON_A_VOLUME = "het-step-background"
ACCEPTED = [name for name, case in CASES.items() if case["accepted"] and name != ON_A_VOLUME]
REFUSED = [name for name, case in CASES.items() if not case["accepted"]]


def files_in(folder, job_id):
    made = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".sbatch"]
    return {str(path.relative_to(folder)).replace(str(job_id), "JOBID"): path.read_text() for path in made}


def command_line(name, folder):
    """Copies the script to the folder, and returns what follows `sbatch`."""
    folder.mkdir(exist_ok=True)
    shutil.copyfile(FOLDER / f"{name}.sbatch", folder / f"{name}.sbatch")
    return [*CASES[name].get("args", []), f"{name}.sbatch", *CASES[name].get("script_args", [])]
