import pytest

from mpilaunch.runtime.system.cgroup import Meter


@pytest.mark.parametrize(
    ("files", "cpus"),
    [
        ({"cpu.max": "250000 100000\n"}, 2.5),
        ({"cpu.max": "max 100000\n"}, None),
        ({"cpu/cpu.cfs_quota_us": "800000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 8),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, None),
    ],
)
def test_the_cpu_quota_under_both_cgroup_versions(tmp_path, files, cpus):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert Meter(tmp_path).cpu_quota == cpus


def test_cgroup_v2_is_read(tmp_path):
    def write(kills, periods, throttled):
        (tmp_path / "memory.events").write_text(f"low 0\noom {kills}\noom_kill {kills}\n")
        (tmp_path / "cpu.stat").write_text(f"usage_usec 5\nnr_periods {periods}\nnr_throttled {throttled}\n")

    files = {
        "cgroup.controllers": "cpu",
        "memory.max": "900",
        "memory.current": "500",
        "memory.stat": "inactive_file 70",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    write(3, 100, 0)
    meter = Meter(tmp_path)
    assert meter.pressure().seconds_since_oom_kill is None
    write(4, 140, 10)
    assert meter.pressure().seconds_since_oom_kill is not None
    assert meter.usage() == {"memory": 430, "memory_limit": 900, "cpus_used": 0, "throttled": 0.25}
