import pytest

from ..support import recordings, testbed
from ..support.sampling import thorough
from ..support.slurm import SlurmUser

# tests/local/test_slurm.py has all but the arrays, with no MPI.
_IN_EVERY_RUN = ("array-limit", "step-label", "exit-task-signal")


@pytest.mark.parametrize("name", [each if each in _IN_EVERY_RUN else thorough(each) for each in recordings.ACCEPTED])
def test_the_same_files_and_exit_code_as_under_slurm(common_ns, tmp_path, name):
    case, folder = recordings.CASES[name], tmp_path / "scratch"
    # srun's layouts, output and exit codes are ours whichever MPI starts the tasks. test_slurm_scripts.py has MPI.
    image = testbed.image("mpi" if name.startswith(("step-", "exit-", "limits-", "scancel-")) else "python")
    arguments = ["--wait", "--parsable", "--image", image, *recordings.command_line(name, folder)]
    result = common_ns.mpilaunch("sbatch", *arguments, cwd=folder, env={**common_ns.env, **case.get("env", {})})
    files = recordings.files_in(folder, result.stdout.strip() or "no id")
    assert (files, result.returncode) == (case["files"], case["exit_code"]), result.stderr


@pytest.mark.thorough
def test_steps_on_two_components_run_at_once(ns):
    user = SlurmUser(ns, "python")
    user.share_folder()
    script, recorded = (recordings.FOLDER / f"{recordings.ON_A_VOLUME}.{kind}" for kind in ("sbatch", "out"))
    assert user.output_of(script.read_text()) == recorded.read_text()


def test_what_slurm_refuses_is_refused_with_its_exit_code_and_creates_nothing(ns, tmp_path):
    for name in recordings.REFUSED:
        folder = tmp_path / name
        arguments = ["--wait", "--image", testbed.image("python"), *recordings.command_line(name, folder)]
        result = ns.mpilaunch("sbatch", *arguments, cwd=folder)
        assert (result.returncode, result.stdout) == (recordings.CASES[name]["exit_code"], ""), name
        assert result.stderr.startswith("sbatch: error: "), name
    assert ns.get("jobs,pods,secrets,services")["items"] == []
