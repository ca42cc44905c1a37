import math
import re
import secrets
import shutil

import pytest

from ..support import testbed
from ..support.commands import EXAMPLES


@pytest.mark.parametrize(("ending", "exit_code"), [("", 0), ("raise SystemExit(7)", 7)])
def test_a_ray_cluster_ends_with_its_drivers_code(ns, tmp_path, ending, exit_code):
    folder = shutil.copytree(EXAMPLES / "ray", tmp_path / "ray")
    (folder / "driver.py").write_text((folder / "driver.py").read_text() + ending)
    env = {**ns.env, "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    result = ns.mpilaunch("run", "-f", folder / "job.yaml", "--image", testbed.image("ray"), env=env)
    assert result.returncode == exit_code, result.stderr
    assert float(re.search(r"pi is about (\S+), from 2 Ray nodes", result.stdout)[1]) == pytest.approx(
        math.pi, abs=0.02
    )
    assert "warning" not in "".join(line for line in result.stderr.splitlines() if line.startswith("mpilaunch"))
    ns.await_release("ray")
