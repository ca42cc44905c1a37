"""The short cuts that make the client and the pods start sooner change nothing else."""

import os
import sys
from collections import Counter

import pytest

import mpilaunch
from mpilaunch.cli.main import build_app
from mpilaunch.manifests import bundle, cache, filling

from ...support.commands import run

JOB = mpilaunch.Job(name="j", image="i", command="true", secret="keys")


@pytest.fixture
def cache_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "_FOLDER", tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    return tmp_path


def render_as_a_new_process_would():
    bundle.runtime_zip.cache_clear()
    filling._templates.cache_clear()
    return mpilaunch.render(JOB)


def test_manifests_are_the_same_from_an_empty_a_full_a_damaged_and_a_missing_cache(cache_folder, monkeypatch):
    first = render_as_a_new_process_would()
    written = {path: path.stat().st_ino for path in cache_folder.iterdir()}
    assert len(written) > 10
    assert render_as_a_new_process_would() == first
    assert {path: path.stat().st_ino for path in cache_folder.iterdir()} == written
    for path in written:
        path.write_bytes(path.read_bytes()[:-9])
    assert render_as_a_new_process_would() == first
    monkeypatch.setattr(cache, "_FOLDER", cache_folder / "missing")
    assert render_as_a_new_process_would() == first


def test_what_was_made_from_other_sources_is_not_recalled(cache_folder):
    cache.remember("name", b"old", b"content")
    assert (cache.recall("name", b"old"), cache.recall("name", b"new")) == (b"content", None)


def test_nothing_is_cached_where_python_is_told_not_to(cache_folder, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    render_as_a_new_process_would()
    assert not list(cache_folder.iterdir())


def test_a_misspelt_flag_is_matched_against_all_of_them(cli):
    assert "--workers" in cli("render", "--image", "i", "--wokers", "2", "true").err


@pytest.mark.parametrize("words", [["--workers", "3"], ["--workers=3"], ["--no-check", "--workers=3"]])
def test_a_flag_counts_after_a_value_that_looks_like_the_end_of_them(cli, words):
    assert "replicas: 3" in cli("render", "--image=i", "--setup", "--", *words, "true").out


def test_loading_a_command_leaves_the_environment_as_it_was():
    before = dict(os.environ)
    build_app(["run"])
    assert dict(os.environ) == before


def test_a_pod_compiles_a_module_once_and_under_its_own_name(tmp_path):
    zipped = tmp_path / "runtime.zip"
    zipped.write_bytes(bundle.runtime_zip())
    program = f"""
import runpy, sys
sys.addaudithook(lambda event, arguments: event == "compile" and print(arguments[1]))
sys.argv = [{str(zipped)!r}, "archive", "missing"]
runpy.run_path(sys.argv[0], run_name="__main__")"""
    compiled = Counter(run(sys.executable, "-I", "-S", "-u", "-c", program, check=True).stdout.splitlines())
    assert [compiled[f"{zipped}/mpilaunch/runtime/{name}.py"] for name in ("model/config", "verbs")] == [1, 1]
