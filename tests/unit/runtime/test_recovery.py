import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpilaunch.cluster.state.status import attempts_in, goodput_of
from mpilaunch.runtime.check.findings import faulty_nodes
from mpilaunch.runtime.model import failures
from mpilaunch.runtime.model.record import MAX_KEPT_RECORD_BYTES, MAX_RECORD_BYTES, Cause, Failure, Record
from mpilaunch.runtime.recovery.pods import terms_keeping_off
from mpilaunch.runtime.recovery.progress import Progress
from mpilaunch.runtime.recovery.seating import is_worth_growing, reseated

WORKERS = st.lists(st.integers(0, 9), unique=True)


@given(WORKERS, WORKERS, st.integers(1, 9))
def test_survivors_keep_their_seats_and_none_is_passed_over_for_a_newcomer(previous, ready, size):
    seated = reseated(previous, ready, size)
    assert len(set(seated)) == len(seated) == min(size, len(ready))
    assert all(new == old for new, old in zip(seated, previous, strict=False) if old in ready)
    assert set(seated) <= set(ready)
    assert set(seated) <= set(previous) or set(previous) & set(ready) <= set(seated)


@pytest.mark.parametrize(
    ("size", "waits", "time_left", "grows"),
    [
        (1, [40], 999, True),
        (63, [40], 9999, False),
        (63, [700] * 4, 9999, True),
        (1, [40], 70, False),
        (1, [], 999, False),
    ],
)
def test_a_job_grows_when_that_gives_more_than_it_costs(size, waits, time_left, grows):
    assert is_worth_growing(size, waits, 40, time_left) == grows


def test_fifty_preemptions_cost_no_retry_and_the_next_one_does():
    assert [Record(attempt=n).retries_spent(50) for n in (50, 51)] == [0, 1]
    assert Record(attempt=1, own_faults=1).retries_spent(50) == 1
    assert Record(attempt=9, resizes=9).retries_spent(0) == 0


@pytest.mark.parametrize(
    ("line", "seconds", "stalls"),
    [("12:00:{n:02} step 1 loss 0.{n}", 60, True), ("step {n}", 60, False), ("", 60, True), ("", 600, False)],
)
def test_attempts_have_stalled_if_they_are_short_and_say_nothing_new(line, seconds, stalls):
    progress = Progress()
    verdicts = [progress.hear(line.format(n=n).encode()) or progress.stalled_attempts(seconds) for n in range(6)]
    assert (any(verdicts[:4]), bool(verdicts[-1])) == (False, stalls)


def test_a_long_history_fits_and_leaves_the_cause_as_it_is():
    record, nodes = Record("uid"), [f"gke-training-pool-{n:08x}" for n in range(1024)]
    for number in range(1, 121):
        record = record.with_attempt_ended(failures.told_to_stop("j-worker-1").cause).with_attempt(number, nodes)
    record = record.ended_by(Failure(Cause("rank-failed", "m" * 300, "f" * 200, "line\n" * 900), 1))
    texts = record.to_json(), record.to_json(MAX_KEPT_RECORD_BYTES)
    assert (len(texts[0]) <= MAX_RECORD_BYTES, len(texts[1]) <= MAX_KEPT_RECORD_BYTES) == (True, True)
    small, large = map(Record.parse, texts)
    assert small.cause == large.cause == attempts_in(small)[-1].cause
    assert [(each.attempts[-1]["number"], each.attempts[-1]["size"]) for each in (small, large)] == [(120, 1024)] * 2
    assert (json.loads(texts[0])["version"], len(large.attempts) > 20) == (1, True)


def test_goodput_is_the_share_of_the_time_in_which_ranks_ran():
    last = {"number": 2, "start": 1080, "end": None, "size": 1, "nodes": [], "cause": []}
    running = Record(attempt=2, attempts=(last,), since=1000, seconds_run=30)
    assert goodput_of(running, 1100) == 0.5
    between = replace(running, attempts=({**last, "end": 1100},), seconds_run=50)
    assert (goodput_of(between, 1200), goodput_of(between.ended_by(None), 1200)) == (0.25, 0.5)


def test_a_node_is_kept_off_in_every_term_and_the_users_terms_come_back():
    theirs = [{"matchExpressions": [{"key": "zone", "operator": "In", "values": [zone]}]} for zone in "ab"]
    barred = terms_keeping_off(theirs, {}, {"n1": 0, "n2": 5})
    assert [[each["values"] for each in term["matchFields"]] for term in barred] == [[["n1"], ["n2"]]] * 2
    assert terms_keeping_off(barred, {"n1": 0, "n2": 5}, {}) == [{**term, "matchFields": []} for term in theirs]
    assert terms_keeping_off(terms_keeping_off([], {}, {"n1": 5}), {"n1": 5}, {}) == []


@pytest.mark.parametrize(("seen", "blamed"), [([8, 7, 8], {"n1"}), ([0, 0, 0], set()), ([7], {"n0"})])
def test_a_fault_of_every_node_is_not_blamed_on_one(seen, blamed):
    workers = [{"node": f"n{n}", "gpus": gpus, "gpus_asked": 8} for n, gpus in enumerate(seen)]
    assert faulty_nodes({"workers": workers, "links": [], "gpu_pairs": []}) == blamed
