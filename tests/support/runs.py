"""Runs on a pool whose pods are on loopback."""

from concurrent.futures import ThreadPoolExecutor

from mpilaunch import Job

from .commands import eventually


class Run:
    def __init__(self, pool, command, **keys):
        self.lines = []
        background = ThreadPoolExecutor(1)
        outcome = background.submit(pool.calls.run, Job(command=command, **keys), self.lines.extend)
        self.wait = lambda: outcome.result()[0]
        background.shutdown(wait=False)

    @property
    def stdout(self):
        return "".join(line.data.decode() for line in self.lines if line.rank is not None and not line.stderr)

    def await_text(self, text, count):
        eventually(lambda: self.stdout.count(text) >= count, lambda: f"{text!r} in {self.lines}", pause=0.02)


def output_of(pool, command, **keys):
    run = Run(pool, command, **keys)
    assert run.wait().exit_code == 0, run.lines
    return run.stdout
