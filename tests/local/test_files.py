"""The rule by which files move, between a folder and a pool or a job on loopback."""

import contextlib
import dataclasses
import logging
import os
import re

import pytest

from mpilaunch import ClusterError
from mpilaunch.cluster.files import fetching
from mpilaunch.cluster.kube.podstream import ConnectionLostError
from mpilaunch.runtime.wire.frames import Frames

from ..support.runs import Run, output_of
from ..support.trees import texts_in, write_files

ADD_100 = "mkdir -p ckpt; echo $(($(cat ckpt/shard$RANK 2>/dev/null) + 100)) >ckpt/shard$RANK"


@pytest.fixture
def here(tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "mpilaunch")
    monkeypatch.chdir(write_files(tmp_path / "project", {"ckpt/notes.md": "shipped"}))
    return tmp_path / "project"


@pytest.fixture
def pool(play, here):
    pool = play(slots=1, code=None)
    pool.calls.sync(here)
    return pool


def run_job(play, here, command, output, meanwhile=lambda: None, **keys):
    job = play(command, slots=1, code=here, output=output, **keys)
    meanwhile()
    merger = job.fetch_results(here, *output)
    assert job.ending() == ("Succeeded", 0, None)
    return job, merger


def saved_as(caplog):
    return [os.path.relpath(path) for path in re.findall(r"is saved as (\S+)", caplog.text)]


def test_three_jobs_in_one_folder_each_build_on_the_last_and_an_edit_stays(play, here):
    for turn in range(3):
        run_job(play, here, ADD_100, ["ckpt"], lambda turn=turn: (here / "ckpt/notes.md").write_text(f"edit {turn}"))
    assert texts_in(here) == {"ckpt/notes.md": "edit 2", "ckpt/shard0": "300\n", "ckpt/shard1": "300\n"}


def test_three_runs_on_a_pool_do_too(pool, here):
    for _ in range(3):
        output_of(pool, ADD_100, code=here, output="ckpt")
    assert texts_in(here) == {"ckpt/notes.md": "shipped", "ckpt/shard0": "300\n", "ckpt/shard1": "300\n"}


def test_what_both_sides_changed_is_kept_twice_where_the_note_says(play, here, caplog):
    script = "echo rank >ckpt/notes.md; echo rank >ckpt/new"
    run_job(play, here, script, ["ckpt"], lambda: write_files(here, {"ckpt/notes.md": "mine", "ckpt/new": "mine"}))
    expected = {"ckpt/notes.md": "mine", "ckpt/new": "mine", **dict.fromkeys(saved_as(caplog), "rank\n")}
    assert (texts_in(here), len(expected)) == (expected, 4)


def test_another_workers_version_replaces_its_earlier_one_and_never_an_edit(play, here, caplog):
    for turn in "ab":
        run_job(play, here, f"echo {turn}$RANK >log", ["log"])
    assert texts_in(here) == {"ckpt/notes.md": "shipped", "log": "b0\n", "log.worker-1": "b1\n"}
    write_files(here, {"log.worker-1": "mine"})
    run_job(play, here, "echo c$RANK >log", ["log"])
    assert [texts_in(here)[name] for name in ("log", "log.worker-1", saved_as(caplog)[-1])] == ["c0\n", "mine", "c1\n"]


def test_all_that_is_new_is_not_what_setup_made(play, here):
    run_job(play, here, "echo x >new", ["."], setup="echo patched >ckpt/notes.md; mkdir build; touch build/a")
    assert (texts_in(here), (here / "build").exists()) == ({"ckpt/notes.md": "shipped", "new": "x\n"}, False)


def test_globs_links_and_a_file_where_a_folder_is(play, here, tmp_path, caplog):
    (tmp_path / "disk").mkdir()
    (here / "results").symlink_to(tmp_path / "disk")
    write_files(tmp_path / "disk", {"b/old": "old"})
    script = """echo $RANK >results/b; echo z >results/z; ln -s $PWD/results/z results/last; echo w >w$RANK.pt
    if [ $RANK = 0 ]; then echo file >results/c; else mkdir results/c; echo inside >results/c/d; fi"""
    run_job(play, here, script, ["results", "*.pt"])
    found = texts_in(tmp_path / "disk")
    assert sorted(found.values()) == sorted(["old", "0\n", "1\n", "z\n", "z\n", "file\n", "inside\n"])
    assert (os.readlink(here / "results/last"), found["b/old"], found["b.worker-1"]) == ("z", "old", "1\n")
    assert sorted(path.name for path in here.glob("*.pt")) == ["w0.pt", "w1.pt"]
    assert all(os.path.isfile(path) for path in saved_as(caplog))


def test_an_output_that_matches_nothing_names_what_was_written(play, here, caplog):
    job, _ = run_job(play, here, "mkdir -p result; echo x >result/a; truncate -s 60M huge", ["results"])
    assert "at results. They wrote huge, result/a. `mpilaunch cp j:` fetches the 2 files" in job.log
    assert "It keeps up to 100.0 MB, so 2 are lost" in job.log


def test_so_does_one_on_a_pool_where_earlier_runs_files_do_not_count(pool, caplog):
    output_of(pool, "echo earlier >out")
    output_of(pool, "echo x >oot", output="out")
    assert ("at out. They wrote oot, which `mpilaunch cp j:` fetches" in caplog.text, os.path.exists("out")) == (
        True,
        False,
    )


def test_a_file_that_cannot_be_written_does_not_stop_the_others(pool, here):
    (here / "out").mkdir()
    (here / "out/a").symlink_to("/proc/nowhere/a")
    with pytest.raises(ClusterError, match=r"cannot write /proc/nowhere/a: No such file"):
        output_of(pool, "mkdir -p out; echo x >out/a; echo y >out/b", output="out")
    assert texts_in(here / "out") == {"b": "y\n"}


def test_a_fetched_copy_never_replaces_the_pools_newer_file(pool, here, caplog):
    output_of(pool, ADD_100)
    pool.calls.copy("ckpt", here, None)
    output_of(pool, ADD_100)
    assert output_of(pool, "cat ckpt/shard$RANK", code=here) == "200\n" * 2
    pool.calls.copy("ckpt", here, None)
    assert ("is newer than what was sent, and stays" in caplog.text, saved_as(caplog)) == (True, [])
    assert texts_in(here / "ckpt") == {"notes.md": "shipped", "shard0": "200\n", "shard1": "200\n"}


def test_an_edit_takes_the_name_on_the_pool_and_the_ranks_version_is_kept(pool, here, caplog):
    output_of(pool, "[ $RANK = 0 ] || echo rank >ckpt/notes.md")
    write_files(here, {"ckpt/notes.md": "mine\n"})
    pool.calls.sync(here)
    (aside,) = re.findall(r"on j-1 had to make way .* ckpt/notes.md as (\S+)", caplog.text)
    assert output_of(pool, f"[ $RANK = 0 ] || cat ckpt/notes.md {aside}") == "mine\nrank\n"


def test_what_worker_0_wrote_replaces_no_other_workers_file(pool, here):
    output_of(pool, "echo $RANK >log")
    output_of(pool, "true")
    pool.calls.copy("log", here, None)
    assert [(here / name).read_text() for name in ("log", "log.worker-1")] == ["0\n", "1\n"]


def test_only_unfetched_files_count_as_lost_with_the_pool(pool, here):
    output_of(pool, "echo $RANK >a$RANK; echo b >b")
    pool.calls.copy("b", here, None)
    assert fetching.names_on(pool.sources, fetching.listing("unfetched")) == "a0, a1"


def test_a_broken_download_goes_on_where_it_was(pool, here):
    size, received = 12 << 20, []

    @contextlib.contextmanager
    def breaking():
        received.append(0)
        with pool.pods[1].offer() as frames:

            def read():
                if received[-1] > size / 2:
                    raise ConnectionLostError("cut")
                data = frames._read()
                received[-1] += len(data)
                return data

            yield Frames(read, frames._write)

    digest = output_of(pool, f"[ $RANK = 0 ] || head -c {size} /dev/urandom | tee big | md5sum").split()[0]
    dataclasses.replace(pool.calls, sources=lambda: {"worker-1": breaking}).copy("big", here, None)
    assert (os.popen("md5sum big").read().split()[0], sorted(os.listdir())) == (digest, ["big", "ckpt"])
    assert (len(received) > 1, sum(received) < size * 1.2) == (True, True)


def test_runs_from_four_folders_at_once_each_have_their_own_code_and_output(play, tmp_path, monkeypatch):
    pool, script = play(slots=1, code=None, setup="echo built >by-setup; export PYTHONPATH=$PWD/src"), "python -m own"
    hold = f"{script}; until [ -e /tmp/go ]; do sleep 0.05; done; {script} | tee of-$RANK-$A; cat by-setup"
    folders = {name: write_files(tmp_path / name, {"src/own.py": f"print('{name}')"}) for name in "abcd"}
    monkeypatch.chdir(tmp_path)
    runs = {name: Run(pool, hold, code=folders[name], env={"A": name}, output="of-1-*") for name in "abcd"}
    for name, run in runs.items():
        run.await_text(f"{name}\n", 2)
    pool.calls.sync(write_files(tmp_path / "e", {"src/own.py": "print('e')"}))
    pool.calls.execute_everywhere(["touch", "/tmp/go"])
    for name, run in runs.items():
        assert (run.wait().exit_code, sorted(run.stdout.split())) == (0, sorted([name] * 4 + ["built"] * 2)), run.lines
        assert (tmp_path / f"of-1-{name}").read_text() == f"{name}\n"
    assert output_of(pool, f"{script}; cat of-$RANK-*", workers=1) == "e\na\nb\nc\nd\n"
    assert not any(
        (pod.folder / "work/trees").exists() and os.listdir(pod.folder / "work/trees") for pod in pool.pods.values()
    )


def test_a_client_that_stops_reading_or_sending_stalls_nobody(pool, here):
    with pool.conversation() as pager, pool.conversation() as uploader:
        pager.send({"kind": "run", "command": "yes", "stdin": False})
        while pager.receive()[1][:2] != b"y\n":
            pass
        uploader.send({"kind": "sync"})
        uploader.receive()
        write_files(here, {"new": "next\n"})
        long_line = "head -c 20000000 /dev/zero | tr '\\0' x; cat new"
        assert output_of(pool, long_line, code=here).replace("x", "") == "net\n" * 2
        pool.pods[0].signal(2)
        assert pool.ending() == ("Cancelled", 130, "cancelled")
