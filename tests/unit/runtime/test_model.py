import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpilaunch.runtime.model import failures
from mpilaunch.runtime.model.loglines import format_lines, parse_line
from mpilaunch.runtime.model.placement import place, rank_numbers
from mpilaunch.runtime.model.record import Cause, Loss, Record


@given(st.lists(st.sampled_from([b"a", b"\n", b"\r\n", b"\r", b"\xff", b"1 [0] ", b"]"])).map(b"".join), st.booleans())
def test_the_log_format_gives_back_what_was_written(data, stderr):
    lines = format_lines(7, "12", stderr, data)
    assert not any(line.endswith(b"\r\n") for line in lines)
    entries = [parse_line(line[:-1]) for line in lines]
    assert b"".join(entry.data for entry in entries) == data
    assert [entry[:3] for entry in entries] == [(7 + index, "12", stderr) for index in range(len(entries))]


def test_a_record_always_fits_a_termination_message():
    record = Record("uid").ended_by(failures.command_not_found("é" * 5000, "pod"))
    assert len(record.to_json()) <= 2000
    assert Record.parse(record.to_json()).exit_code == 127


def test_version_1_of_the_record_is_read_and_so_is_one_with_more_keys():
    stored = {
        "version": 1,
        "job_uid": "u",
        "state": "Failed",
        "attempt": 2,
        "ranks_running": False,
        "deadline": 5.0,
        "exit_code": 3,
        "cause": {"code": "rank-failed", "message": "m", "fix": "f"},
    }
    expected = Record("u", "Failed", 2, False, 5.0, 3, Cause("rank-failed", "m", "f"))
    assert Record.parse(json.dumps(stored)) == Record.parse(json.dumps({**stored, "version": 2, "new": 1})) == expected


@pytest.mark.parametrize("text", [None, "", "exec failed", "[]", "3", '{"version": 1}'])
def test_other_text_is_no_record(text):
    assert Record.parse(text) is None


@given(st.lists(st.integers(1, 4), min_size=1, max_size=5), st.integers(1, 30), st.booleans())
def test_every_rank_gets_one_place_and_slots_overflow_only_when_all_are_full(slots, ranks, cyclic):
    layout = place(list(enumerate(slots)), ranks, cyclic, oversubscribe=True, to_grow="")
    numbers = rank_numbers([count for _, count in layout], cyclic)
    assert sorted(rank for each in numbers for rank in each) == list(range(ranks))
    assert numbers[0][0] == 0
    assert all(count <= slots[n] if ranks <= sum(slots) else count >= slots[n] for n, count in layout)


def test_blocks_and_turns():
    assert (rank_numbers([2, 1], False), rank_numbers([2, 1], True)) == ([[0, 1], [2]], [[0, 2], [1]])


@pytest.mark.parametrize(
    ("failure", "loss"),
    [
        (failures.told_to_stop("j-1"), Loss("j-1", "told-to-stop")),
        (failures.worker_lost(Loss("j-1", "restarted"), "was killed or restarted"), Loss("j-1", "restarted")),
        (failures.worker_lost(Loss("j-1", "silent"), "has not answered for 20 s"), Loss("j-1", "silent")),
        (failures.rank_failed(0, "j-1", 1), None),
    ],
)
def test_how_a_pod_was_lost_is_a_code_and_is_read_from_the_words_only_where_that_is_absent(failure, loss):
    data = json.loads(Record().ended_by(failure).to_json())
    reworded = {**data, "cause": {**data["cause"], "message": "worker j-7 was told to stop, or so"}}
    of_the_first_release = {key: value for key, value in data.items() if key != "loss"}
    assert [Record.parse(json.dumps(each)).loss for each in (reworded, of_the_first_release)] == [loss, loss]
