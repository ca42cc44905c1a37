"""Judges the output of the programs in examples/frameworks."""

import re

from .commands import EXAMPLES
from .namespace import job_flags

FRAMEWORKS = EXAMPLES / "frameworks"


def assert_one_world_of_four(output):
    found = re.findall(r"^rank (\d+) of (\d+): weights (\S+) -> (\S+)$", output, re.MULTILINE)
    assert sorted((rank, world) for rank, world, _, _ in found) == [(rank, "4") for rank in "0123"], output
    assert len({after for *_, after in found}) == 1
    assert all(before != after for *_, before, after in found)


def run_example(ns, image, command, *flags):
    result = ns.mpilaunch(
        "run", *job_flags(image=image, code=FRAMEWORKS), *flags, "sh", "-c", command, check=True, timeout=600
    )
    assert_one_world_of_four(result.stdout)
    assert "mpilaunch: warning" not in result.stderr, result.stderr
    return result
