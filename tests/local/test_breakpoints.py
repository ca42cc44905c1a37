"""`breakpoint()` in a real terminal, with ranks on this machine."""

import contextlib
import io
import re
import time

import pexpect

from ..support.commands import BIN, PATIENCE, Background, environment, mpilaunch

PROGRAM = """
import os
def step(n):
    breakpoint()
    n += 1
    print("rank", os.environ["RANK"], "has", n)
step(10)
"""


def test_each_rank_gets_the_prompt_in_turn_and_no_hang_is_declared_meanwhile():
    words = ["run", "--local", "--slots=2", "--hang-timeout=3", "--", "python", "-u", "-c", PROGRAM]
    options = {"env": environment(), "encoding": "utf-8", "timeout": PATIENCE}
    with contextlib.closing(pexpect.spawn(str(BIN / "mpilaunch"), words, **options)) as terminal:
        terminal.logfile_read = screen = io.StringIO()
        for typed in ("n", "print(n * 2)", "c", "!n = 1", "c"):
            terminal.expect_exact("(Pdb) ")
            time.sleep(4 * (typed == "n"))
            terminal.sendline(typed)
        terminal.expect("Succeeded")
    assert [words for words in ("(6)step", "\n22", "has 11", "has 2") if words not in screen.getvalue()] == []


def test_with_no_terminal_it_says_how_to_attach_and_quitting_fails_the_rank():
    with contextlib.closing(Background(BIN / "mpilaunch", "run", "--local", "--", "python", "-c", PROGRAM)) as command:
        command.await_text("attaches to it")
        folder = re.search(r"mpilaunch debug (\S+)`", command.stderr)[1]
        assert "(Pdb) 10" in mpilaunch("debug", folder, input="p n\nq\n", check=True).stdout
        assert command.wait() == 1
    off = mpilaunch("run", "--local", "--env=PYTHONBREAKPOINT=0", "--", "python", "-c", PROGRAM, check=True)
    assert off.stdout == "rank 0 has 11\n"
