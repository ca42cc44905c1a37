"""Causes that take more than one rank's output, with real torch on workers of their own."""

import pytest

TORCH = "import os, datetime, torch, torch.distributed as dist\n"
JOINED = f"{TORCH}dist.init_process_group('gloo')\n"
CASES = {
    "left-early": (f"{JOINED}for _ in range(2 + dist.get_rank()): dist.all_reduce(torch.ones(1))", "rank 0 finished"),
    "wrong-rank": (
        f"{TORCH}dist.init_process_group('gloo', rank=int(os.environ['LOCAL_RANK']), world_size=2, "
        "timeout=datetime.timedelta(seconds=15))",
        "rank 1 of 2 tried to join as rank 0 of 2",
    ),
    "mismatched-collective": (f"{JOINED}dist.all_reduce(torch.ones(4 + 400 * dist.get_rank()))", "disagrees"),
    "unshared-file": (
        f"{JOINED}dist.get_rank() or open('best.pt', 'w')\ndist.barrier()\nopen('best.pt')",
        "only on j-0",
    ),
    "rank-failed": ("open('nowhere.pt')", "FileNotFoundError"),
}


@pytest.mark.parametrize("code", CASES)
def test_the_cause_is_named(play, code):
    program, words = CASES[code]
    cause = play(["python", "-c", program], slots=1).result().cause
    assert (cause.code, words in cause.message) == (code, True), cause


def test_stacks_outlast_a_reset_of_every_signal(play):
    reset = "import signal, time\nsignal.signal(signal.SIGURG, signal.getsignal(signal.SIGURG))\nprint('ready')\n"
    job = play(["python", "-c", f"{reset}def nap(): time.sleep(600)\nnap()"], slots=1, hang_timeout=5)
    assert "nap" in job.result().cause.message
