"""Which CPUs a task gets, against what Slurm chose."""

import csv

import pytest

from mpilaunch.runtime.slurm.semantics.binding import bind_tasks, cpu_bind
from mpilaunch.runtime.slurm.semantics.errors import SlurmError
from mpilaunch.runtime.slurm.semantics.options import SRUN, parse
from mpilaunch.runtime.slurm.semantics.stepplan import Nodes, Reservations, plan_step
from mpilaunch.runtime.system.cores import Cpu, mpirun_binds, openmp_binds

from ...support.recordings import FOLDER

RECORDED = list(csv.DictReader((FOLDER / "bindings.tsv").read_text().splitlines(), delimiter="\t"))


def node(threads):
    """Two sockets of four cores."""
    cpus = [Cpu(n // (4 * threads), n // threads % 4, n) for n in range(8 * threads)]
    return Nodes(["n"], len(cpus), 0, owned={0: cpus})


def masks(options, nodes, reservations=None):
    given = dict(parse(options.split(), SRUN)[0])
    plan = plan_step(given, {}, nodes)
    (placed,) = (reservations or Reservations(nodes)).find(plan)
    each, bind = int(given.get("cpus-per-task", 1)), cpu_bind(given.get("cpu-bind", ""))
    return bind_tasks(placed.cpus, len(placed.part.ranks), each, bind, plan.over_sockets)


# There Slurm rounds each task up to whole cores, for which a pod with just the CPUs that were asked for has no room.
@pytest.mark.parametrize("row", [row for row in RECORDED if not (row["threads"] == "2" and "-c3" in row["options"])])
def test_tasks_are_bound_as_under_slurm(row):
    nodes = node(int(row["threads"]))
    found = [sum(1 << number for number in mask) for mask in masks(row["options"], nodes)]
    if row["masks"] == "unbound":
        assert set(found) == {2**nodes.cpus - 1}
    else:
        assert found == [int(mask, 16) for mask in row["masks"].split(",")]


def test_steps_that_run_at_once_get_different_cpus():
    nodes = node(2)
    reservations, plan = Reservations(nodes), plan_step({"ntasks": "1", "cpus-per-task": "6"}, {}, nodes)
    first = reservations.find(plan)
    with reservations.holding(plan, first):
        (second,) = masks("-n1 -c10 -m block:block", nodes, reservations)
    assert sorted([*(cpu.number for cpu in first[0].cpus), *second]) == list(range(16))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("map_cpu:3,0*2", [[3], [0], [0], [3]]),
        ("v,mask_cpu:0x3,c0,f", [[0, 1], [6, 7], [0, 1, 2, 3], [0, 1]]),
        ("mask_cpu:c,verbose", [[2, 3]] * 4),
        ("quiet,core", [[0], [4], [1], [5]]),
        ("none", [list(range(8))] * 4),
    ],
)
def test_every_form_of_cpu_bind(text, expected):
    assert masks(f"-n4 --cpu-bind={text}", node(1)) == expected


@pytest.mark.parametrize("text", ["coress", "map_cpu:", "map_cpu:1,x", "mask_cpu:0", "map_cpu:1*0"])
def test_any_other_is_refused(text):
    with pytest.raises(SlurmError, match="map_cpu:LIST"):
        cpu_bind(text)


def test_what_asks_for_binding():
    asking = ["--bind-to core", "-bind-to=socket", "--map-by ppr:1:node:PE=2", "--bind-to-core", "--rankfile r"]
    assert [line for line in [*asking, "--bind-to none", "-np 2"] if mpirun_binds(line.split())] == asking
    asking = [{"OMP_PLACES": "cores"}, {"OMP_PROC_BIND": "spread"}, {"KMP_AFFINITY": "granularity=fine,compact"}]
    others = [{"OMP_PLACES": "cores", "OMP_PROC_BIND": "FALSE"}, {"KMP_AFFINITY": "disabled"}, {}]
    assert list(filter(openmp_binds, [*asking, *others])) == asking
