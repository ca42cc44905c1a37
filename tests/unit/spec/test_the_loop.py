"""Tokens, added arguments and sweeps, as far as no cluster is needed."""

import base64
import io
import json
import tarfile

import pytest

import mpilaunch
from mpilaunch import InputError, Job, load_job
from mpilaunch.cluster.rerunning import _pinned
from mpilaunch.manifests.plan import plan_for
from mpilaunch.manifests.rendering import build_manifests
from mpilaunch.runtime.pod.masking import masker
from mpilaunch.spec.advice import notes_on_the_command
from mpilaunch.spec.secrets import own_secrets, with_their_names
from mpilaunch.spec.sweep import Sweep, with_values

from ...support.commands import AWKWARD_TEXTS, EXAMPLES, run

CLEAN = '# Tokens\nA=plain\nexport B="two words" # why\nC=\'$A#x\'\n\nD="one\ntwo"\nE=\n'
VALUES = {"A": "plain", "B": "two words", "C": "$A#x", "D": "one\ntwo", "E": ""}


@pytest.mark.parametrize(
    "saved",
    [CLEAN.encode(), CLEAN.replace("\n", "\r\n").encode("utf-8-sig"), CLEAN.encode("utf-16"), CLEAN.strip().encode()],
)
def test_an_env_file_gives_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    (tmp_path / "job.yaml").write_text("command: x\nenv_file: .env\n")
    assert own_secrets(load_job(tmp_path / "job.yaml")) == VALUES


@pytest.mark.parametrize(
    "line", ["A: hunter2", 'A="hunter2', "hunter2-and-more-than-a-name", "1=hunter2", "A=hunter2\0"]
)
def test_a_bad_line_is_named_and_not_shown(tmp_path, line):
    (tmp_path / ".env").write_text(f"OK=1\n\n{line}\n")
    with pytest.raises(InputError, match=r"\.env:3: ") as raised:
        own_secrets(Job(command="x", env_file=tmp_path / ".env"))
    assert "hunter2" not in str(raised.value).replace(str(tmp_path), "")


@pytest.mark.parametrize("flag", ["TOKEN=hf_Hunter2Hunter2", "hf_Hunter2Hunter2", "Hunter2+/Hunter2"])
def test_a_token_in_the_wrong_place_is_not_echoed(cli, flag):
    ended = cli("render", "--image=i", f"--secret-env={flag}", "true")
    assert (ended.code, "Hunter2" in ended.err, "xport it" in ended.err) == (2, False, True)


def test_values_are_only_in_the_jobs_secret_though_their_file_is_in_the_code(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKEN", "from the shell")
    (tmp_path / ".env").write_text("OTHER=from the file\nSHADOWED=no\n")
    job = Job(
        image="i", command="x", code=tmp_path, secret_env=["TOKEN"], env_file=tmp_path / ".env", env={"SHADOWED": 1}
    )
    manifests = {each["metadata"]["name"].rpartition("-")[2]: each for each in build_manifests(job, plan_for(job))}
    values = {name: base64.b64decode(data) for name, data in manifests.pop("env")["data"].items()}
    assert (values["TOKEN"], values["OTHER"], "SHADOWED" in values) == (b"from the shell", b"from the file", False)
    archive = base64.b64decode(manifests["code"]["binaryData"]["code.tar.gz"])
    with tarfile.open(fileobj=io.BytesIO(archive)) as code:
        assert (code.getnames(), "from the" in json.dumps(manifests) + repr(job)) == ([], False)


def test_each_long_line_of_a_value_is_masked():
    mask = masker(with_their_names({"KEY": "first.line\nsecond+line", "SHORT": "1"}))
    assert mask(b"1 first.line, firstXline\nsecond+line") == b"1 ***, firstXline\n***"


@pytest.mark.parametrize(("value", "warns"), [("${KEY}", True), ("$KEY", True), (None, True), ("${KEY}/bin", False)])
def test_a_variable_that_was_meant_to_come_from_the_shell_gets_a_warning(monkeypatch, value, warns):
    monkeypatch.setenv("KEY", "set")
    assert (
        any("--secret-env KEY" in note for note in notes_on_the_command(Job(command="x", env={"KEY": value}))) == warns
    )


@pytest.mark.parametrize(
    "command",
    [
        "printf [%s]",
        "X=1 printf '[%s]'",
        "cd / && printf '[%s]'\n",
        "printf '[%s]' \"$@\" | cat",
        ["sh", "-c", "printf [%s]"],
    ],
)
def test_arguments_are_added_to_the_files_command_as_they_are(tmp_path, command):
    (tmp_path / "job.yaml").write_text(json.dumps({"command": command}))
    words = load_job(tmp_path / "job.yaml", command=["--lr", *AWKWARD_TEXTS]).command
    said = run(*(["sh", "-c", words] if isinstance(words, str) else words), check=True).stdout
    assert said == "".join(f"[{word}]" for word in ["--lr", *AWKWARD_TEXTS])


def test_what_counts_as_arguments_and_where_they_cannot_go(tmp_path):
    (tmp_path / "job.yaml").write_text("command: python a.py")
    assert load_job(tmp_path / "job.yaml", command=["+opt.lr=3"]).command == ["python", "a.py", "+opt.lr=3"]
    assert load_job(tmp_path / "job.yaml", command=["ls", "-l"]).command == ["ls", "-l"]
    for name in ("mpijob", "pytorchjob", "skypilot"):
        assert "--lr" in str(load_job(EXAMPLES / "imported" / f"{name}.yaml", command=["--lr"]).command)[-12:]
    (tmp_path / "job.yaml").write_text("command: python a.py | tee log")
    with pytest.raises(InputError, match=r'Write "\$@"'):
        load_job(tmp_path / "job.yaml", command=["--lr"])


@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_a_sweeps_value_stays_text_wherever_it_goes(text):
    job = Job(command="printf '[%s]' {a} ${a}", env={"A": "{a}{b}"}, output="{c}")
    job = with_values(job, {"a": text, "b": "{a}", "c": "3"})
    assert (run("sh", "-c", job.command).stdout, job.env, job.outputs) == (
        f"[{text}][--c][3]",
        {"A": text + "{a}"},
        ["3"],
    )


def test_a_sweep_has_every_combination():
    assert [tuple(each.values()) for each in Sweep.over({"a": [1, 2], "b": "xy"}, None).points] == [
        ("1", "xy"),
        ("2", "xy"),
    ]
    for over in ({}, {"a": []}, {"a b": [1]}, {"a": range(40), "b": range(40)}):
        with pytest.raises(InputError, match=r"^over: "):
            Sweep.over(over, None)


@pytest.mark.parametrize(
    ("image", "image_id", "pinned"),
    [
        ("team/train:1", "registry.example/team/train@sha256:0a", "team/train:1@sha256:0a"),
        ("localhost:5000/train", "docker-pullable://localhost:5000/train@sha256:0a", "localhost:5000/train@sha256:0a"),
        ("train:1", "sha256:0a", None),
        ("train:1", "registry.example/library/import-2026-01-01@sha256:0a", None),
    ],
)
def test_a_job_runs_again_on_the_image_that_it_had(image, image_id, pinned):
    assert _pinned(image, image_id) == pinned


def test_a_job_made_in_python_gets_the_site_profile_once(tmp_path, monkeypatch):
    (tmp_path / "site.yaml").write_text("image: site/image:1\nsetup: echo of the site\n")
    monkeypatch.setenv("MPILAUNCH_PROFILE", str(tmp_path / "site.yaml"))
    keys = {"name": "j", "command": "x", "setup": "echo mine", "secret": "keys"}
    assert mpilaunch.render(Job(**keys)) == mpilaunch.render(load_job(**keys))


def test_other_tools_words_get_ours_suggested(cli, tmp_path):
    assert "--workers" in cli("run", "--nnodes", "2", "true").err
    (tmp_path / "job.yaml").write_text("image: i\nrun: python a.py\n")
    with pytest.raises(InputError, match="Did you mean 'command'"):
        load_job(tmp_path / "job.yaml")


def test_an_executor_refuses_bad_input_before_it_needs_a_cluster():
    for keys in (
        {},
        {"image": "i", "command": "x"},
        {"image": "i", "parallel": 0},
        {"image": "i", "secret_env": "UNSET"},
    ):
        with pytest.raises(InputError):
            mpilaunch.Executor(**keys)
    with mpilaunch.Executor(image="i") as executor, pytest.raises(InputError, match="cannot be pickled"):
        executor.submit(list, (each for each in "ab"))
