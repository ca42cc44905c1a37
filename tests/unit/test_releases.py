"""What a program could rely on in a release is still there. tests/cluster/test_releases.py has the JSON."""

import json

import pytest

from ..support.release import RELEASES, flags_by_command, python_names


def lost(released, today):
    missing = {name: [each for each in parts if each not in today.get(name, [])] for name, parts in released.items()}
    return {name: parts for name, parts in missing.items() if parts or name not in today}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def surface(request):
    return json.loads((request.param / "surface.json").read_text())


def test_every_command_flag_and_argument_is_kept(surface, cli):
    assert "--gpus=" in surface["flags"]["run"]
    assert lost(surface["flags"], flags_by_command(lambda name: cli(name, "--help").out)) == {}


def test_every_python_name_member_and_parameter_is_kept(surface):
    assert "timeout=None" in surface["python"]["JobHandle.wait"]
    assert lost(surface["python"], python_names()) == {}
