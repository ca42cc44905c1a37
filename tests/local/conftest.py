import contextlib
import os

import pytest

from mpilaunch import Job
from mpilaunch.manifests.plan import plan_for
from mpilaunch.manifests.rendering import build_manifests

from ..support import loopback
from ..support.commands import PROGRAMS


@pytest.fixture(scope="session")
def may_play_pods():
    if reason := loopback.why_unavailable():
        (pytest.fail if os.environ.get("MPILAUNCH_REQUIRE_CLUSTER") else pytest.skip)(f"no pods on loopback: {reason}")


@pytest.fixture
def apply(may_play_pods):
    """Starts the pods of one Job among some manifests."""
    with contextlib.ExitStack() as stack:
        yield lambda manifests, name="j": stack.enter_context(contextlib.closing(loopback.LoopbackJob(manifests, name)))


@pytest.fixture
def play(apply):
    """Starts a job, or with no command a pool. By default it has two workers of two ranks."""

    def start(command=None, **keys):
        usual = {"name": "j", "image": "unused", "layout": "job", "workers": 2, "slots": 2, "code": PROGRAMS}
        job = Job(**{**usual, **keys}, command=command or "true")
        return apply(build_manifests(job, plan_for(job, pool=command is None)))

    return start
