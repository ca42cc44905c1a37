import os
from pathlib import Path

import pytest

from ..conftest import USERS_KUBECONFIG
from ..support import testbed
from ..support.commands import environment, run
from ..support.namespace import LAYOUTS, Namespace
from ..support.sampling import sample

NAMED_CONTEXT = os.environ.get("MPILAUNCH_TEST_CONTEXT")
_TESTBED_WAS_UP = testbed.KUBECONFIG.exists()


def pytest_unconfigure(config):
    if not hasattr(config, "workerinput") and not _TESTBED_WAS_UP and testbed.KUBECONFIG.exists():
        testbed.command("down")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--every-combination"):
        return
    ours = [item for item in items if item.path.is_relative_to(Path(__file__).parent)]
    ours = [item for item in ours if hasattr(item, "callspec") and not item.get_closest_marker("thorough")]
    kept = sample([(item.function, item.callspec.params) for item in ours])
    left_out = [item for position, item in enumerate(ours) if position not in kept]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


def unavailable(reason):
    if os.environ.get("MPILAUNCH_REQUIRE_CLUSTER"):
        pytest.fail(f"the cluster tests must run, but {reason}", pytrace=False)
    pytest.skip(f"cluster tests skipped: {reason}")


@pytest.fixture(scope="session")
def cluster(pytestconfig, tmp_path_factory):
    """The environment in which kubectl is the cluster's administrator."""
    if NAMED_CONTEXT:
        own = environment(KUBECONFIG=pytestconfig.stash[USERS_KUBECONFIG])
        path = tmp_path_factory.mktemp("cluster") / "kubeconfig"
        path.write_text(
            run(
                "kubectl", "config", "view", "--minify", "--flatten", "--context", NAMED_CONTEXT, env=own, check=True
            ).stdout
        )
        return environment(KUBECONFIG=str(path))
    if reason := testbed.why_unavailable():
        unavailable(f"{reason}, and MPILAUNCH_TEST_CONTEXT names no other cluster")
    testbed.start_for_tests(pytestconfig.getoption("--every-combination"))
    return testbed.variables()


@pytest.fixture
def on_testbed(cluster):
    if NAMED_CONTEXT:
        unavailable("this one needs the testbed's faults or its shared folder")


@pytest.fixture
def ns(cluster, tmp_path, pytestconfig):
    namespace = Namespace(cluster, tmp_path, forks=not pytestconfig.getoption("--every-combination"))
    yield namespace
    namespace.close()


@pytest.fixture(params=LAYOUTS)
def layout(request):
    return request.param


@pytest.fixture(params=testbed.MPIS)
def mpi(request):
    return request.param


@pytest.fixture(scope="module")
def common_ns(cluster, tmp_path_factory):
    """For tests whose jobs cannot get in each other's way."""
    namespace = Namespace(cluster, tmp_path_factory.mktemp("namespace"))
    yield namespace
    namespace.close()
