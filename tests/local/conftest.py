import contextlib
import os

import pytest

from ..support import loopback


@pytest.fixture(scope="session")
def may_play_pods():
    if reason := loopback.why_unavailable():
        (pytest.fail if os.environ.get("MPILAUNCH_REQUIRE_CLUSTER") else pytest.skip)(f"no pods on loopback: {reason}")


@pytest.fixture
def apply(may_play_pods):
    """Starts the pods of one Job among some manifests."""
    with contextlib.ExitStack() as stack:
        yield lambda *given, **named: stack.enter_context(contextlib.closing(loopback.LoopbackJob(*given, **named)))


@pytest.fixture
def play(apply):
    """Starts a job, or with no command a pool."""
    return lambda command=None, **keys: apply(loopback.manifests_of(command, **keys))
