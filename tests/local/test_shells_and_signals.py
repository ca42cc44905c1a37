"""What stands between the agent and a rank's program hides neither its failure nor a signal."""

import signal

import pytest

from ..support.commands import eventually

CRASH = "python -c 'raise ValueError(\"no rows\")'"


def test_a_pipe_to_tee_takes_its_programs_result(play):
    job = play(f"{CRASH} 2>&1 | tee log")
    assert (job.ending(), "ValueError: no rows" in job.wait().cause.message) == (("Failed", 1, "rank-failed"), True)


@pytest.mark.parametrize(
    ("command", "warns"),
    [
        (f"{CRASH}\necho done", True),
        (["python", "-c", "import os, sys; os.system(sys.argv[1])", CRASH], False),
        ("python -c 'exit(1)' || yes | head -1", False),
    ],
)
def test_a_shell_that_goes_on_after_an_exception_succeeds_with_a_warning(play, command, warns):
    job = play(command)
    assert (job.ending(), job.log.count("died of ValueError, but the shell")) == (("Succeeded", 0, None), warns)


@pytest.mark.parametrize(
    "command", ["timeout 1h python saver.py 1 | tee log", "torchrun saver.py 2", "python spawner.py 1"]
)
def test_each_rank_gets_one_signal_and_its_grace_and_its_loader_gets_none(play, command):
    job = play(command, workers=1, grace=100, per_node=not command.startswith("timeout"))
    job.await_text("training", 2)
    job.pods[0].signal(signal.SIGINT)
    assert job.ending() == ("Cancelled", 130, "cancelled")
    assert job.stdout == "training\n" * 2 + "saved after 1 signal, loader alive\n", job.log


def test_no_process_outlives_its_attempt_whatever_it_inherits_and_each_attempt_knows_its_number(play):
    stray = "setsid env -i sleep 654 >/dev/null 2>&1 &"
    script = f"{stray} echo attempt $MPILAUNCH_ATTEMPT; sleep 0.2; [ $MPILAUNCH_ATTEMPT = 2 ] && exec sleep 600"
    job = play(["torchrun", "--no-python", "sh", "-c", script], workers=1, slots=1, retries=1)
    job.await_text("attempt 2\n")
    eventually(lambda: len(job.pods[0].processes("sleep\x00654")) == 1, "the second attempt's stray alone", 20)
    eventually(lambda: job.pods[0].processes("sleep\x00600"), "the second attempt")
    assert (len(job.pods[0].processes("sleep\x00654")), job.stdout) == (1, "attempt 1\nattempt 2\n")
