"""The reported troubles that take more than torch. The others are in local/test_reports.py."""

import json

import pytest

from mpilaunch import Cause

from ..support import testbed
from ..support.reports import REPORTS


@pytest.mark.parametrize("report", [pytest.param(each, id=each.name) for each in REPORTS if each.needs])
def test_a_reported_trouble_is_explained(ns, report, tmp_path):
    report.write_files(tmp_path / "code")
    job = {**report.job, "name": "j", "image": testbed.image("frameworks"), "code": "code"}
    (tmp_path / "job.yaml").write_text(json.dumps(job))
    ns.mpilaunch("run", "-f", tmp_path / "job.yaml")
    status = ns.status()
    report.check(status["state"], status["cause"] and Cause(**status["cause"]))
