"""Random histories of edits, writes by ranks, syncs, fetches and killed clients. No last version is ever lost.

Every write has a text of its own, and supersedes only the text that its writer saw in the file.
"""

import contextlib
import dataclasses
import itertools
import os
import random

import pytest

from mpilaunch import InputError, Job
from mpilaunch.runtime.wire.frames import Frames

from ..support.runs import output_of
from ..support.sampling import thorough
from ..support.trees import texts_in

NAMES = ["a", "b", "out/a", "out/a.worker-1"]
STEPS = 40


class Killed(BaseException):
    """Nothing of the client catches it."""


class History:
    def __init__(self, play, folders, seed):
        self._play, pool = play, play(slots=1, code=None, grace=0)
        self.pool, self.folders, self.dice = pool, folders, random.Random(seed)
        self._by_jobs = {}
        self.alive, self.told, self._numbers = set(), [], itertools.count(100)

    def step(self):
        actions = [self.edit, self.edit, self.write, self.write, self.sync, self.fetch, self.run] * 2 + [self.job]
        action, folder = self.dice.choice(actions), self.dice.choice([*self.folders[:1] * 2, *self.folders])
        calls = self.pool.calls
        if action in (self.sync, self.fetch) and self.dice.random() < 0.3:
            calls = self._dying(calls, self.dice.randrange(1, 9))
        self.told.append(f"{action.__name__} in {folder.name}")
        os.chdir(folder)
        with contextlib.suppress(Killed):
            action(calls, folder)

    def edit(self, calls, folder):
        path, text = folder / self.dice.choice(NAMES), f"user{next(self._numbers)}\n"
        path.parent.mkdir(exist_ok=True)
        self._note([path.read_text()] if path.exists() else [], [text], path.relative_to(folder))
        path.write_text(text)

    def write(self, calls, folder, **keys):
        script, written, name = self._script()
        self._note(output_of(self.pool, script, **keys).splitlines(keepends=True), written, name)

    def job(self, calls, folder):
        """With pods of its own, while the user goes on."""
        script, written, name = self._script()
        job = self._play(script, slots=1, code=folder, output=".")
        self.dice.choice([self.edit, self.fetch])(calls, folder)
        assert not job.fetch_results(folder, ".").problems
        job.wait()
        # A worker's version that lies beside another's is followed by that worker's next.
        earlier = [self._by_jobs.get((folder, name, text[:2])) for text in written]
        self._by_jobs.update({(folder, name, text[:2]): text for text in written})
        self._note([*job.stdout.splitlines(keepends=True), *filter(None, earlier)], written, name)

    def _script(self):
        name, ranks, number = self.dice.choice(NAMES), self.dice.choice(["0", "1", "01"]), next(self._numbers)
        script = f"case {ranks} in *$RANK*) mkdir -p out; cat {name} 2>/dev/null; echo r$RANK-{number} >{name};; esac"
        return script, [f"r{rank}-{number}\n" for rank in ranks], name

    def run(self, calls, folder):
        """Half of them beside a run with other code."""
        with self.pool.conversation() if self.dice.random() < 0.5 else contextlib.nullcontext() as other:
            if other:
                other.send({"kind": "run", "command": "echo up; exec sleep 600", "stdin": False})
                while other.receive()[1] != b"up\n":
                    pass
            self.write(calls, folder, code=folder, output=["out", "a"])

    def sync(self, calls, folder):
        calls.sync(folder)

    def fetch(self, calls, folder):
        with contextlib.suppress(InputError):  # There is no such file yet.
            calls.copy(self.dice.choice(["", "out", "a"]), folder, self.dice.choice([None, None, None, 0, 1]))

    def _note(self, seen, written, name):
        self.alive = self.alive - set(seen) | set(written)
        self.told.append(f"  {name}: {seen} -> {written}")

    def _dying(self, calls, after):
        left = itertools.count(after, -1)

        def mortal(opener):
            @contextlib.contextmanager
            def opened():
                with opener() as frames:

                    def write(data):
                        if next(left) <= 0:
                            raise Killed
                        frames._write(data)

                    yield Frames(frames._read, write)

            return opened

        self.told.append(f"killed after {after} messages:")
        sources = {label: mortal(opener) for label, opener in self.pool.sources().items()}
        return dataclasses.replace(calls, converse=mortal(calls.converse), sources=lambda: sources)


@pytest.mark.parametrize("seed", [0, 1, *map(thorough, range(2, int(os.environ.get("MPILAUNCH_TEST_SEEDS", 20))))])
def test_every_last_version_still_exists(play, tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    folders = [tmp_path / "mine", tmp_path / "theirs"]
    for folder in folders:
        folder.mkdir()
    history = History(play, folders, seed)
    pool = history.pool
    for _ in range(STEPS):
        history.step()
    # The pods go, so what counts is what the two people have after a last fetch.
    pool.calls.run(Job(command="touch last"), lambda lines: None)
    pool.calls.copy("", folders[0], None)
    found = {text for folder in folders for name, text in texts_in(folder).items() if "partial" not in name}
    assert history.alive
    lost = history.alive - found
    assert not lost, "\n".join(history.told)
