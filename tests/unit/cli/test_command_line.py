import json
import re
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from mpilaunch import InputError, Job
from mpilaunch.cli.flagvalues import KEYS_WITH_FLAGS
from mpilaunch.cli.helping import COMMAND_GROUPS, EXAMPLES, FLAG_GROUPS
from mpilaunch.cli.jobflags import flag_for
from mpilaunch.cli.main import build_app
from mpilaunch.cli.sessions import open_shell


def settings_of(output):
    config = next(each for each in yaml.safe_load_all(output) if each["metadata"]["name"].endswith("-config"))
    return json.loads(config["data"]["job.json"])


def test_every_key_has_a_flag_of_its_name(cli):
    words = cli("run", "--help").out.replace(",", " ").split()
    without = [key for key in Job.model_fields if flag_for(key) not in words]
    assert without == ["command", "groups", "one_world", "sbatch", "imported"]


def test_help_puts_each_command_and_each_key_in_one_group_with_the_everyday_ones_first(cli):
    visible = [each.name for each in build_app().registered_commands if not each.hidden]
    assert sorted(" ".join(COMMAND_GROUPS.values()).split()) == sorted(visible)
    assert sorted(" ".join(FLAG_GROUPS.values()).split()) == sorted([*KEYS_WITH_FLAGS, "file", "context"])
    assert re.search(r"For example:\n  mpilaunch run .*Run a job:\n  run .*As on Slurm:\n  sbatch", cli("-h").out, re.S)
    assert re.search(r"The job:.*--image.*This command:.*--detach.*Networks:.*--rdma", cli("run", "-h").out, re.S)


@pytest.mark.parametrize("line", "\n".join(EXAMPLES.values()).split("\n"))
def test_the_examples_in_help_have_only_flags_that_exist(cli, line):
    command, *words = re.split(r" -- | \| | > ", line)[0].split()[1:]
    assert {word for word in words if word.startswith("-")} <= set(
        re.split(r"[\s,]+", cli(command, "-h").out.partition("The job:")[2])
    )


def test_flags_win_over_the_file_and_the_commands_own_flags_are_its_own(cli):
    Path("job.yaml").write_text("image: a:1\ncommand: old\nworkers: 2\ngpus: 4\ntorch_env: true")
    result = cli(
        "render", "-f", "job.yaml", "--workers=3", "--no-torch-env", "python", "x.py", "--workers", "9", "--", "-h"
    )
    settings = settings_of(result.out)
    assert (settings["workers"], settings["slots"], settings["torch_env"], settings["name"]) == (3, 4, False, "x")
    assert settings["command"] == ["python", "x.py", "--workers", "9", "--", "-h"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--workers=0", "x"], "--workers: 0 is out of range"),
        (["--memory=16", "x"], "--memory: 16 with no unit"),
        (["--env=NOT_EXPORTED", "x"], "Write NOT_EXPORTED=VALUE"),
        (["--env=A=\udcff", "x"], "not valid UTF-8"),
        (["--code=absent", "x"], "absent is not a directory"),
        (["--worker-patch={", "x"], "--worker-patch:"),
        (["--mpirun-args='", "x"], "no closing quotation"),
        (["-f", "absent.yaml"], "absent.yaml: cannot read it"),
        (["-f", "."], "Is a directory"),
        (["--image=", "x"], "--image: '' is not an image"),
        (["--local", "--detach", "x"], "Drop --detach or --local"),
        ([], "the command: it is required"),
    ],
)
def test_bad_input_is_one_message_and_exit_2_before_any_cluster_is_needed(cli, arguments, words):
    result = cli("run", "--image=a:1", *arguments)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert words in result.err


def test_no_cluster_is_a_plain_message(cli, monkeypatch):
    result = cli("run", "--image=a:1", "x")
    assert (result.code, "no cluster is configured" in result.err, "--local" in result.err) == (125, True, True)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        config = {
            "clusters": [{"name": "c", "cluster": {"server": f"https://127.0.0.1:{closed.getsockname()[1]}"}}],
            "contexts": [{"name": "c", "context": {"cluster": "c"}}],
            "current-context": "c",
        }
        Path("config").write_text(json.dumps(config))
        monkeypatch.setenv("KUBECONFIG", "config")
        for command in (["ls"], ["run", "--image=a:1", "x"], ["wait", "j"]):
            result = cli(*command)
            assert (result.code, result.err.count("\n"), "cannot reach the cluster" in result.err) == (125, 1, True)
    Path("config").write_text("token: [s3cret")
    result = cli("ls")
    assert (result.code, "not valid YAML" in result.err, "s3cret" in result.err) == (125, True, False)


def test_a_stale_rank_variable_gets_a_note(cli):
    assert "env sets RANK" in cli("render", "--image=a:1", "--env=RANK=0", "x").err


def test_without_termios_a_shell_points_to_ssh_config(monkeypatch):
    monkeypatch.setattr("os.isatty", lambda _: True)
    monkeypatch.setitem(sys.modules, "termios", None)
    with pytest.raises(InputError, match="mpilaunch ssh-config dev"):
        open_shell(SimpleNamespace(name="dev"), [], None)
