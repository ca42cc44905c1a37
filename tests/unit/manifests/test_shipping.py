"""What is sent of a folder, and what the user is told of it. git is the real one."""

import logging
import subprocess

import pytest

from mpilaunch import Cause
from mpilaunch.manifests.codefiles import CodeFolder
from mpilaunch.manifests.codereport import announce, listing, with_the_true_fix

from ...support.trees import write_files

FILES = {
    ".gitignore": "data/\n*.so\nwandb\n",
    ".mpilaunchignore": "notes.md\n",
    "notes.md": "tracked",
    "src/pkg/__init__.py": "",
    "src/pkg/data/__init__.py": "tracked",
    "src/pkg/data/cache.bin": "not tracked",
    "data/train.csv": "1,2",
    "local/data/loader.py": "",
    "wandb/run": "x" * 5000,
}


@pytest.fixture
def folder(tmp_path, caplog):
    caplog.set_level(logging.INFO, "mpilaunch")
    write_files(tmp_path, FILES)
    for words in (["init", "-q"], ["add", "-f", "src/pkg/data/__init__.py", "notes.md"]):
        subprocess.run(["git", *words], cwd=tmp_path, check=True)
    return CodeFolder(tmp_path)


def test_what_git_tracks_goes_and_a_dry_run_says_why_the_rest_does_not(folder, caplog):
    rows = [line.split("  (") for line in listing(folder)]
    assert [row[0].split()[1] for row in rows if row[0].startswith("send")] == [
        ".gitignore",
        ".mpilaunchignore",
        "src/pkg/__init__.py",
        "src/pkg/data/__init__.py",
    ]
    why = {row[0].split()[2]: row[1] for row in rows if row[0].startswith("leave out")}
    assert (why["src/pkg/data/cache.bin"], why["notes.md"]) == (
        "it matches `data/` of .gitignore)",
        "it matches `notes.md` of .mpilaunchignore)",
    )
    assert ("this would send 4 files" in caplog.text, {"wandb/", "data/"} <= why.keys()) == (True, True)
    assert [file.name for file in CodeFolder(folder.path / "src/pkg").files()][-1] == "data/__init__.py"


def test_the_largest_part_credentials_and_links_to_outside_are_named(tmp_path, caplog):
    caplog.set_level(logging.INFO, "mpilaunch")
    keys = {".env": "A=1", ".env.example": "A=", "a.pem": "-BEGIN PRIVATE KEY-", "ca.pem": "CERTIFICATE"}
    code = write_files(tmp_path / "code", {**keys, "wandb/a": "x" * 300_000, "wandb/b": "x" * 200_000})
    for name, target in {"out": tmp_path, "lost": tmp_path, "mounted": "/usr", "inside": "wandb"}.items():
        (code / name).symlink_to(target)
    folder = CodeFolder(code, outputs=["out/a"], volumes=["/usr"])
    announce(folder, folder.files())
    sent, credentials, links = caplog.messages
    assert sent == "sending 9 files, 0.5 MB; the largest is wandb/, 0.5 MB"
    assert ("cluster: .env, a.pem. " in credentials, "as links: lost. " in links) == (True, True)


@pytest.mark.parametrize(
    ("evidence", "fix"),
    [
        ("ModuleNotFoundError: No module named 'pkg'", "Add --env PYTHONPATH=src."),
        ("ModuleNotFoundError: No module named 'local.data'", "Add the line !/local/data/ to .mpilaunchignore."),
        ("FileNotFoundError: [Errno 2] No such file or directory: './data/train.csv'", "!/data/ to .mpilaunchignore."),
        ("python: can't open file '/mpilaunch/work/code/local/data/loader.py'", "!/local/data/ to .mpilaunchignore."),
        ("cat: notes.md: No such file or directory", "of .mpilaunchignore. Change that, or use a volume."),
        ("FileNotFoundError: [Errno 2] No such file or directory: 'data/test.csv'", "as it was"),
        ("ModuleNotFoundError: No module named 'wandb'", "as it was"),
    ],
)
def test_a_missing_module_or_file_that_the_user_has_gets_its_true_fix(folder, evidence, fix):
    assert with_the_true_fix(Cause("any", "", "as it was", evidence), folder).fix.endswith(fix)


def test_the_line_that_the_fix_names_sends_the_file(folder):
    write_files(folder.path, {".mpilaunchignore": "!/data/\n"})
    assert "data/train.csv" in [file.name for file in folder.files()]
