import pytest

from ..cluster.conftest import cluster, ns, on_testbed, pytest_unconfigure  # noqa: F401
from ..support import testbed


@pytest.fixture(scope="session", autouse=True)
def images(cluster):  # noqa: F811
    testbed.start(testbed.FRAMEWORK_IMAGES)
