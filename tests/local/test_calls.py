"""An Executor's call, on a pool whose pods are on loopback."""

import os
import sys
import threading

import pytest

from mpilaunch import CallError, InputError, Job
from mpilaunch.cluster.functions import call as calling
from mpilaunch.cluster.functions import callee


def made(pool, function, *arguments, **keys):
    job = Job(command=calling.command(), **keys)
    call = calling.Call(calling.message_for(function, arguments, {}, job.code))
    call._conclude(*pool.calls.call(job, call._begin(), lambda lines: None, call._stop_with))
    return call


def test_only_what_the_last_attempt_returned_counts_and_no_output_passes_for_it(play):
    def second_time(data):
        print("returned-1-0 V", flush=True)
        sys.stdout.buffer.write(os.urandom(1000))
        assert os.environ["MPILAUNCH_ATTEMPT"] == "2" or os.environ["RANK"] != "3"
        return os.environ["MPILAUNCH_ATTEMPT"], data

    data = os.urandom(3_000_000)
    assert made(play(), second_time, data, retries=1).results() == [("2", data)] * 4


def test_whatever_cannot_come_back_is_named(play):
    class Picky(Exception):
        def __init__(self, one, two):
            super().__init__(f"{one} and {two}")

    def picky():
        raise Picky(1, 2)

    pool = play(slots=1)
    with pytest.raises(CallError, match="Picky: 1 and 2") as raised:
        made(pool, picky).result()
    assert (raised.value.cause.code, "in picky" in str(raised.value.__cause__)) == ("rank-failed", True)
    with pytest.raises(CallError, match="rank 0 exited without returning"):
        made(pool, sys.exit).result()
    assert made(pool, sys.exit, 3).exception().exit_code == 3
    locked = made(pool, lambda: threading.Lock() if os.environ["RANK"] == "1" else "fine")
    assert locked.result() == "fine"
    with pytest.raises(InputError, match="the value that rank 1 returned cannot be pickled"):
        locked.results()
    with pytest.raises(InputError, match=r"would take 130 MiB, and the limit is 128.*`volumes`"):
        made(pool, bytes, 129 << 20, workers=1).result()


def test_code_needs_the_same_python_and_a_modules_function_does_not(play, tmp_path, monkeypatch):
    (tmp_path / "src" / "lab").mkdir(parents=True)
    (tmp_path / "src" / "lab" / "__init__.py").write_text("def twice(n):\n    return 2 * n\n")
    monkeypatch.syspath_prepend(tmp_path / "src")
    monkeypatch.setattr(callee, "version", lambda: "Python 3.99")
    pool = play(slots=1, code=None)
    with pytest.raises(InputError, match=r"the image has Python 3\.\d+ and the client Python 3\.99"):
        made(pool, lambda: open("ran", "w").close()).result()
    assert made(pool, os.path.exists, "ran").result() is False
    assert made(pool, __import__("lab").twice, 4, code=tmp_path).results() == [8, 8]
