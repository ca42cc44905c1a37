"""What the client concludes from a job's objects. They are a real cluster's, as a release's jobs left them."""

import json
from dataclasses import replace

import pytest

from mpilaunch.cluster.state.snapshot import GONE, Snapshot
from mpilaunch.cluster.state.status import inferred_ending, status_of, written_record

from ...support.release import RELEASES

PAST_THE_START_TIMEOUT = 1000


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def scene(request):
    def load(name, later=0):
        saved = json.loads((request.param / "snapshots" / f"{name}.json").read_text())
        return Snapshot.of(saved["items"]["Job"][0], saved["items"], saved["now"] + later)

    return load


def status(snapshot):
    record = written_record(snapshot)
    return status_of(snapshot, record if record.finished else inferred_ending(snapshot, record) or record)


def ending(snapshot):
    found = status(snapshot)
    return found.state, found.exit_code, found.cause and found.cause.code


def test_a_running_job_has_its_shape_and_waits_for_nothing(scene):
    found = status(scene("running", PAST_THE_START_TIMEOUT))
    assert (found.name, found.state, found.attempt, found.waiting, found.finished) == ("j", "Running", 1, None, False)
    assert (found.layout, found.workers, found.slots, found.pool) == ("statefulset", 2, 2, False)


@pytest.mark.parametrize(
    ("name", "exit_code", "code", "words"),
    [
        ("rank-failed", 7, "rank-failed", "rank 3 on j-1-"),
        ("no-python", 125, "image-incomplete", "has no python3"),
        ("refused", 125, "admission-refused", "violates PodSecurity"),
        ("gave-up", 125, "unschedulable", "anti-affinity"),
        ("out-of-memory", 137, "out-of-memory", "memory limit of 300Mi"),
        ("worker-evicted", 125, "worker-lost", "Eviction API"),
        ("launcher-killed", 125, "launcher-lost", "the launcher"),
    ],
)
def test_a_failure_has_its_cause(scene, name, exit_code, code, words):
    found = status(scene(name))
    assert (found.state, found.exit_code, found.cause.code, found.waiting) == ("Failed", exit_code, code, None)
    assert words in found.cause.message + found.cause.evidence


@pytest.mark.parametrize(
    ("name", "words", "code"),
    [
        ("unschedulable", "didn't match Pod's node affinity/selector", "unschedulable"),
        ("image-pull", "cannot pull the image localhost/absent:1", "image-pull"),
        ("missing-volume", 'secret "absent" not found', "start-timeout"),
    ],
)
def test_a_job_says_what_it_waits_for_and_fails_of_it_only_after_its_timeout(scene, name, words, code):
    assert (ending(scene(name)), words in status(scene(name)).waiting) == (("Pending", None, None), True)
    late = scene(name, PAST_THE_START_TIMEOUT)
    assert (ending(late), words in status(late).cause.message) == (("Failed", 125, code), True)


def test_a_webhook_that_has_not_seen_the_job_yet_does_not_fail_it(scene):
    early = scene("refused")
    for event in early.all_events:
        event["message"] = 'Error creating: admission webhook "mpod.kb.io" denied the request: Job.batch "j" not found'
    assert ending(early) == ("Pending", None, None)


def test_time_in_a_queue_does_not_count(scene):
    late = scene("suspended", PAST_THE_START_TIMEOUT)
    assert (ending(late), status(late).waiting) == (("Pending", None, None), "the job is held in a queue")


def test_without_its_record_the_jobs_own_condition_tells(scene):
    def bare(name):
        return replace(scene(name), record_data={}, all_pods=[])

    assert ending(scene("succeeded")) == ending(bare("succeeded")) == ("Succeeded", 0, None)
    assert ending(bare("rank-failed")) == ("Failed", 7, "no-record")
    assert ending(bare("worker-evicted")) == ("Failed", 125, "launcher-lost")


def test_the_record_of_an_earlier_job_of_that_name_is_not_believed(scene):
    running = replace(scene("running"), record_data=scene("succeeded").record_data)
    assert ending(running) == ("Pending", None, None)


def test_a_job_that_was_deleted_is_cancelled(scene):
    running = scene("running")
    assert ending(replace(running, job={**running.job, GONE: True})) == ("Cancelled", 130, "cancelled")
