from types import SimpleNamespace

import pytest

from mpilaunch.cluster.kube.api import ApiError
from mpilaunch.cluster.logs import reading as logs


def launcher(uid, state):
    status = {"containerStatuses": [{"name": "launcher", "state": {state: {}}}]}
    return {"metadata": {"uid": uid, "labels": {"mpilaunch/role": "launcher"}}, "status": status}


@pytest.mark.parametrize("earlier", [[], ["lost"]])
def test_a_launcher_that_has_finished_before_it_shows_as_started_is_still_read(monkeypatch, earlier):
    late = launcher("late", "waiting")
    launchers = [*(launcher(uid, "terminated") for uid in earlier), late]
    snapshot = SimpleNamespace(launchers=launchers, live_pods=[late], workload=None)

    def until(condition, timeout=None):
        if not condition():  # Only a reader that waits sees the kubelet's report.
            late.update(launcher("late", "terminated"))

    monitor = SimpleNamespace(snapshot=snapshot, status=SimpleNamespace(finished=True, attempt=1), until=until)
    monkeypatch.setattr(
        logs, "_PodLog", lambda _, __, pod, ___: SimpleNamespace(batches=lambda: [pod["metadata"]["uid"]])
    )
    assert list(logs.read_log(None, monitor, follow=True)) == [*earlier, "late"]


def test_a_kubelet_that_cannot_be_reached_is_named_once_and_the_log_is_not_called_lost():
    pod, tries = launcher("uid", "running"), []
    pod["metadata"]["name"], pod["status"]["phase"] = "j-abc", "Running"

    def log(*_, **__):
        tries.append(1)
        pod["status"].update(launcher("uid", "terminated")["status"] if len(tries) == 3 else {})
        raise ApiError(500, "dial tcp: i/o timeout", "")

    snapshot = SimpleNamespace(
        launchers=[pod], pods=[pod], live_pods=[pod], workload=None, job={}, running_launcher=pod
    )
    monitor = SimpleNamespace(snapshot=snapshot, status=SimpleNamespace(finished=True, attempt=1), until=lambda *_: 0)
    said = [line.text for batch in logs.read_log(SimpleNamespace(log=log), monitor, follow=True) for line in batch]
    assert ["i/o timeout" in said[0], "cannot be read now" in said[1], len(said)] == [True, True, 2]
