import os
import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

USERS_KUBECONFIG = pytest.StashKey[str]()


def pytest_addoption(parser):
    parser.addoption("--every-combination", action="store_true", help="run all cluster tests instead of a sample")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--every-combination"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("thorough")])
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_configure(config):
    # No test may reach the developer's own cluster, or read their own settings, by accident.
    config.stash[USERS_KUBECONFIG] = os.environ.setdefault(
        "MPILAUNCH_TEST_KUBECONFIG", os.environ.get("KUBECONFIG", "")
    )
    os.environ["KUBECONFIG"] = os.environ["XDG_CONFIG_HOME"] = "/nonexistent"
    if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:  # As under nohup. Unlike that, a handler is not inherited.
        signal.signal(signal.SIGHUP, lambda *_: None)
    for name in ("KUBERNETES_SERVICE_HOST", "MPILAUNCH_PROFILE"):
        os.environ.pop(name, None)
