"""Host lists, times, task layouts, dependencies and the columns of squeue and sacct."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mpilaunch.cli.slurm.accounting import sacct
from mpilaunch.runtime.model import hostlist
from mpilaunch.runtime.slurm.semantics import values
from mpilaunch.runtime.slurm.semantics.dependencies import MET, NEVER, WAITING, Progress, parse_dependency, verdict
from mpilaunch.runtime.slurm.semantics.errors import SlurmError
from mpilaunch.runtime.slurm.semantics.filenames import expand_pattern
from mpilaunch.runtime.slurm.semantics.jobinfo import JobInfo
from mpilaunch.runtime.slurm.semantics.squeue import squeue
from mpilaunch.runtime.slurm.semantics.stepplan import Nodes, Reservations, plan_step

HOSTS = st.builds(
    lambda prefix, n, width: prefix + str(n).zfill(width),
    st.sampled_from(["n", "a-1-", "gpu"]),
    st.integers(0, 12),
    st.integers(0, 3),
)


@given(st.lists(HOSTS | st.just("login"), max_size=30))
def test_a_host_list_expands_to_what_was_compressed(hosts):
    assert hostlist.expand(hostlist.compress(hosts)) == hosts
    assert hostlist.first_host(hostlist.compress(hosts)) == (hosts[0] if hosts else "")


def test_host_lists_as_slurm_writes_them():
    assert hostlist.expand("r[0-1]b[08-09]-ib,x") == ["r0b08-ib", "r0b09-ib", "r1b08-ib", "r1b09-ib", "x"]
    assert hostlist.compress(["n9", "n10", "n12", "m1"]) == "n[9-10,12],m1"


@given(st.text("n[]-,019", max_size=14))
def test_any_text_is_a_host_list_or_is_refused(text):
    try:
        hosts = hostlist.expand(text)
    except ValueError:
        assert "[" in text or "]" in text
    else:
        assert not any(set(host) & set("[],") for host in hosts)


@given(st.lists(st.integers(1, 3), min_size=1, max_size=20))
def test_counts_round_trip(counts):
    assert hostlist.task_counts(hostlist.format_counts(counts)) == counts
    assert "(x1)" not in hostlist.format_counts(counts)


@given(*[st.integers(0, 200)] * 4)
def test_every_form_of_a_time_rounds_up_to_minutes(days, hours, minutes, seconds):
    forms = {
        f"{minutes}": 60 * minutes,
        f"{minutes}:{seconds:02}": 60 * minutes + seconds,
        f"{hours}:{minutes}:{seconds}": 3600 * hours + 60 * minutes + seconds,
        f"{days}-{hours}": 86400 * days + 3600 * hours,
        f"{days}-{hours}:{minutes}": 86400 * days + 3600 * hours + 60 * minutes,
        f"{days}-{hours}:{minutes}:{seconds}": 86400 * days + 3600 * hours + 60 * minutes + seconds,
    }
    for text, total in forms.items():
        for spelling in (text, values.format_duration(total), values.format_duration(total, short=True)):
            assert 0 <= 60 * (values.minutes(spelling) or 0) - total < 60


@given(
    st.integers(1, 6),
    st.integers(1, 8),
    st.integers(1, 50),
    st.integers(1, 3),
    st.sampled_from(["block", "cyclic", "plane=2", "block,pack"]),
)
def test_a_layout_has_each_rank_once_and_fits_its_nodes(count, cpus, tasks, per_task, distribution):
    nodes = Nodes([f"n{n}" for n in range(count)], cpus, 0)
    options = {"ntasks": str(tasks), "cpus-per-task": str(per_task), "distribution": distribution}
    if tasks > count * (cpus // per_task):
        with pytest.raises(SlurmError, match="More processors requested"):
            plan_step(options, {}, nodes)
        return
    ranks = [part.ranks for part in plan_step(options, {}, nodes).parts]
    assert sorted(rank for each in ranks for rank in each) == list(range(tasks))
    assert all(0 < len(each) * per_task <= cpus for each in ranks)
    if distribution in ("block", "cyclic"):
        assert len(ranks) == min(count, tasks) and len(ranks[0]) - len(ranks[-1]) <= 1
        assert [each[0] for each in ranks] == (
            list(range(len(ranks)))
            if distribution == "cyclic"
            else [sum(map(len, ranks[:n])) for n in range(len(ranks))]
        )


@given(st.integers(1, 4), st.integers(1, 4))
def test_steps_at_once_never_share_a_gpu(count, gpus_each):
    assume(gpus_each != 3)
    nodes = Nodes([f"n{n}" for n in range(count)], 8, 4)
    plan, reservations = (
        plan_step({"ntasks": "1", "exact": "", "gpus-per-task": str(gpus_each)}, {}, nodes),
        Reservations(nodes),
    )
    held, taken = [], []
    while placement := reservations.find(plan):
        held.append(reservations.holding(plan, placement))
        held[-1].__enter__()
        taken += [(placement[0].ordinal, device) for device in placement[0].devices]
    assert sorted(taken) == [(node, device) for node in range(count) for device in range(4)]


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("afterok:1", MET),
        ("afterok:1:2", NEVER),
        ("afternotok:2", MET),
        ("afternotok:1", NEVER),
        ("afterany:2,afterok:3", WAITING),
        ("afterok:2?afterok:3", WAITING),
        ("afterok:3?afterany:2", MET),
        ("after:3", MET),
        ("after:3+5", WAITING),
        ("afterok:4", NEVER),
        ("singleton", MET),
    ],
)
def test_dependencies(text, outcome):
    jobs = {"1": [Progress(None, 10, True)], "2": [Progress(None, 10, False)], "3": [Progress(None, 10, None)]}
    assert verdict(parse_dependency(text), lambda job: jobs.get(job, []), None, now=100) == outcome


def test_output_patterns():
    env = {"SLURM_JOB_ID": "42", "SLURM_JOB_NAME": "x", "SLURMD_NODENAME": "n0"}
    assert expand_pattern("%x-%5j-%A_%a.%s.%N%%%z", env) == "x-00042-42_4294967294.batch.n0%%z"


def test_the_columns_are_slurms():
    job = JobInfo(7, 7, None, "a-long-job-name", "ada", {}, 2, 4, 0, None, "RUNNING", "n[0-1]", started=1, ended=66)
    assert squeue([job], {}) == [
        "             JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)",
        "                 7   default a-long-j      ada  R       1:05      2 n[0-1]",
    ]
    assert sacct([job], {}) == [
        "JobID           JobName  Partition    Account  AllocCPUS      State ExitCode ",
        "------------ ---------- ---------- ---------- ---------- ---------- -------- ",
        "7            a-long-jo+    default                     8    RUNNING      0:0 ",
    ]
