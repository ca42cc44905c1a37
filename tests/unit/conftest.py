import sys
from types import SimpleNamespace

import pytest

from mpilaunch.cli.main import main


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """The command line, in this process and in a scratch folder."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["mpilaunch", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_info:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=exit_info.value.code or 0, out=out, err=err)

    return call
