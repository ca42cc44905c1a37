from types import SimpleNamespace

import pytest

from mpilaunch.cluster.logs import reading as logs


def launcher(uid, state):
    status = {"containerStatuses": [{"name": "launcher", "state": {state: {}}}]}
    return {"metadata": {"uid": uid, "labels": {"mpilaunch/role": "launcher"}}, "status": status}


@pytest.mark.parametrize("earlier", [[], ["lost"]])
def test_a_launcher_that_has_finished_before_it_shows_as_started_is_still_read(monkeypatch, earlier):
    late = launcher("late", "waiting")
    snapshot = SimpleNamespace(launchers=[*(launcher(uid, "terminated") for uid in earlier), late], live_pods=[late])

    def until(condition, timeout=None):
        if not condition():  # Only a reader that waits sees the kubelet's report.
            late.update(launcher("late", "terminated"))

    monitor = SimpleNamespace(snapshot=snapshot, status=SimpleNamespace(finished=True, attempt=1), until=until)
    monkeypatch.setattr(
        logs, "_PodLog", lambda _, __, pod, ___: SimpleNamespace(batches=lambda: [pod["metadata"]["uid"]])
    )
    assert list(logs.read_log(None, monitor, follow=True)) == [*earlier, "late"]
