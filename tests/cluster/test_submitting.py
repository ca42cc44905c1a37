"""A client that dies as it submits leaves a whole job, or nothing that lasts."""

import signal
import sys

import pytest

from ..support import testbed
from ..support.commands import eventually, run
from ..support.namespace import job_flags
from ..support.sampling import thorough
from ..support.trees import make_large_tree

# The real client, which gets the signal just before that many of its writes to the cluster have been made.
DYING = """
import itertools, os, sys
from mpilaunch.cli.main import main
from mpilaunch.cluster.creating import submission
from mpilaunch.cluster.kube.api import Api
number, last, request, writes = int(sys.argv.pop(1)), int(sys.argv.pop(1)), Api._request, itertools.count(1)
def counted(api, method, path, query, *more, **options):
    if method != "GET" and "dryRun" not in query and next(writes) == last:
        os.kill(os.getpid(), number)
    return request(api, method, path, query, *more, **options)
Api._request, submission.LEASE = counted, 8
main()
"""


def submit_until(ns, number, write, *words):
    return run(sys.executable, "-c", DYING, int(number), write, *words, env=ns.env, cwd=ns.folder).returncode


def test_whenever_it_is_killed_the_cluster_clears_up(ns, layout, pytestconfig):
    def names():
        return {
            each["metadata"]["labels"]["mpilaunch/job"]
            for kind in ("Job", "ConfigMap", "Secret", "Service", "Pod")
            for each in ns.api.list_metadata(kind, labelSelector="mpilaunch/job")
        }

    writes, stride = 2, 1 if pytestconfig.getoption("--every-combination") else 7
    words = "--output=a", "--node-selector=no=where", "true"
    while submit_until(ns, signal.SIGKILL, writes, "run", "-d", *job_flags(f"j{writes}", layout=layout), *words):
        writes += stride
    eventually(lambda: names() == {f"j{writes}"} and not ns.objects(f"j{writes - stride}"), names)
    assert (writes > 10, ns.status(f"j{writes}")["state"]) == (True, "Pending")
    assert "ownerReferences" not in ns.api.get("Job", f"j{writes}")["metadata"]


@pytest.mark.thorough
def test_so_it_does_after_part_of_an_array(ns):
    words = "sbatch", "--image", testbed.image("mpi"), "--array=0-3%1", "--wrap=sleep 600"
    assert submit_until(ns, signal.SIGKILL, 16, *words) == -signal.SIGKILL
    assert ns.api.list_metadata("Job", labelSelector="mpilaunch/slurm-id")
    eventually(lambda: not ns.kubectl("get", "all,cm,secret,role,sa", "-l", "mpilaunch/job").stdout, "all to go")


@pytest.mark.parametrize("number", [signal.SIGTERM, thorough(signal.SIGHUP)])
def test_after_a_signal_it_clears_up_itself_and_the_name_is_free(ns, number):
    assert submit_until(ns, number, 6, "run", "-d", *job_flags(), "true") == -number
    assert not ns.objects()


@pytest.mark.thorough
def test_a_client_that_waits_to_upload_keeps_its_job_alive_and_takes_it_along(ns, tmp_path):
    flags = *job_flags(code=make_large_tree(tmp_path / "code")), "--node-selector=no=where"
    job = ns.start("run", *flags, "true")
    job.await_text("the code is uploaded when the job starts")
    eventually(lambda: ns.api.get("Job", "j-submission")["spec"]["activeDeadlineSeconds"] > 40, "a renewal")
    job.process.kill()
    eventually(lambda: not ns.objects(), "every object to go")


@pytest.mark.thorough
def test_of_two_submissions_of_one_name_one_wins(ns):
    for name in "abc":
        both = [ns.start("run", "-d", *job_flags(name, workers=1, slots=1), "true") for _ in range(2)]
        assert sorted(each.wait() for each in both) == [0, 2]
        assert ns.mpilaunch("wait", name).returncode == 0
