"""What sinfo and sacct print, and what sbatch says of a tool's paths."""

import json
import shlex
from dataclasses import replace

import pytest

from mpilaunch.cli.slurm import accounting, nodes, querying
from mpilaunch.cli.slurm.arguments import read_arguments
from mpilaunch.cluster.slurm.partitions import Node, Partition
from mpilaunch.runtime.model import failures
from mpilaunch.runtime.model.record import MAX_RECORD_BYTES, Record
from mpilaunch.runtime.slurm.semantics.errors import SlurmError
from mpilaunch.runtime.slurm.semantics.jobinfo import JobInfo, StepInfo

from ...support.commands import ROOT

RECORDED = json.loads((ROOT / "tests" / "data" / "slurm-recordings" / "sinfo.json").read_text())
LARGE = [Node(name, "idle", 32, 64000, gpus=4) for name in ("node3", "node4")]
SMALL = [Node("node1", "idle", 8, 16000), Node("node2", "drained", 8, 16000)]
STEPS = [
    StepInfo("batch", "batch", "COMPLETED", "0:0", 1000, 70.0, 0.25, 0.5, 20480, "0", 1, 4),
    StepInfo("0", "python", "FAILED", "0:9", 1001, 65.5, 3600.0, 1.0, 3 << 20, "0-1", 4, 8),
]
JOB = JobInfo(7, 7, None, "train", "me", {}, 2, 4, 0, 600, "COMPLETED", "n[0-1]", started=1000, ended=1070, steps=STEPS)
JOBS = [JOB, *(replace(JOB, id=n, array_id=n, steps=()) for n in (8, 9))]


def sacct(line):
    arguments = read_arguments(shlex.split(line), accounting.OPTIONS, permute=True)
    return accounting.sacct(JOBS, querying._filters(arguments, lists_add_up=True))


@pytest.mark.parametrize("line", RECORDED)
def test_sinfo_prints_what_slurm_did(line):
    options = dict(read_arguments(shlex.split(line), nodes.OPTIONS).options)
    printed = nodes.sinfo([Partition("cpu", True, SMALL + LARGE), Partition("gpu", False, LARGE)], options)
    assert printed["long" in options :] == RECORDED[line]


def test_sacct_has_a_row_for_each_step():
    assert sacct("-j 7 -P -o jobid,state,exitcode,elapsed,totalcpu,cputime,maxrss,nodelist") == [
        "JobID|State|ExitCode|Elapsed|TotalCPU|CPUTime|MaxRSS|NodeList",
        "7|COMPLETED|0:0|00:01:10|01:00:01|00:09:20||n[0-1]",
        "7.batch|COMPLETED|0:0|00:01:10|00:00.750|00:04:40|20480K|n0",
        "7.0|FAILED|0:9|00:01:05|01:00:01|00:08:40|3145728K|n[0-1]",
    ]
    assert sacct("-nP -j 7.0 -o maxrss --units=G") == ["3.00G"]
    (job,) = json.loads(*sacct("--json -j 7"))["jobs"]
    assert (job["state"]["current"], [step["step"]["id"] for step in job["steps"]]) == (
        ["COMPLETED"],
        ["7.batch", "7.0"],
    )


def test_sacct_adds_up_repeated_lists_and_knows_one_cluster():
    assert sacct("-XnP -o jobid -j 7 -j 9 --clusters all") == ["7", "9"]
    with pytest.raises(SlurmError, match="No cluster 'other' known"):
        sacct("-M other")


def test_the_record_keeps_the_script_and_the_latest_steps():
    steps = [STEPS[0], *(STEPS[1]._replace(id=str(n)) for n in range(30))]
    text = replace(Record().ended_by(failures.hang(1, "where", "fix", "line\n" * 900)), steps=steps).to_json()
    kept = [StepInfo(*each) for each in Record.parse(text).steps]
    assert (len(text) <= MAX_RECORD_BYTES, kept[0], kept[-2:]) == (True, STEPS[0], steps[-2:])
    assert replace(JOB, steps=kept).steps_left_out == 31 - len(kept)


def test_a_script_that_runs_this_machines_python_needs_it_and_its_folder_in_the_pods(cli, tmp_path, monkeypatch):
    python, logs = tmp_path / "env" / "bin" / "python", tmp_path / "logs"
    python.parent.mkdir(parents=True)
    python.touch()
    logs.mkdir()
    monkeypatch.setenv("MPILAUNCH_PROFILE", str(tmp_path / "site.yaml"))

    def submitted(**shared):
        mapping = {str(tmp_path / name): there for name, there in shared.items()}
        (tmp_path / "site.yaml").write_text(json.dumps({"slurm": {"shared": mapping}}))
        return cli("sbatch", "--test-only", f"--output={logs}/%j/out", f"--wrap={python} -m tool {logs}/%j")

    assert f"needs {python}, which the pods do not have" in submitted().err
    assert f"needs {python}, which is at /env/bin/python in the pods" in submitted(env="/env").err
    assert f"needs {logs}, which" in submitted(env=str(tmp_path / "env")).err
    assert submitted(env=str(tmp_path / "env"), logs=str(logs)).code == 0
