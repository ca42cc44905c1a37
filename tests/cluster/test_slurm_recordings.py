from ..support import recordings, testbed


def pytest_generate_tests(metafunc):
    if "name" not in metafunc.fixturenames:
        return
    every = metafunc.config.getoption("--every-combination")
    metafunc.parametrize("name", list(recordings.ACCEPTED)[:: 1 if every else 5])


def test_the_same_files_and_exit_code_as_under_slurm(common_ns, tmp_path, name):
    case, folder = recordings.CASES[name], tmp_path / "scratch"
    # srun's layouts, output and exit codes are ours whichever MPI starts the tasks, and test_slurm.py covers those.
    image = testbed.image("mpi" if name.startswith(("step-", "exit-")) else "python")
    arguments = ["--wait", "--parsable", "--image", image, *recordings.command_line(name, folder)]
    result = common_ns.mpilaunch("sbatch", *arguments, cwd=folder, env={**common_ns.env, **case.get("env", {})})
    made = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".sbatch"]
    job = result.stdout.strip() or "no id"
    files = {str(path.relative_to(folder)).replace(job, "JOBID"): path.read_text() for path in made}
    assert (files, result.returncode) == (case["files"], case["exit_code"]), result.stderr


def test_what_slurm_refuses_is_refused_with_its_exit_code_and_creates_nothing(ns, tmp_path):
    for name in recordings.REFUSED:
        folder = tmp_path / name
        arguments = ["--wait", "--image", testbed.image("python"), *recordings.command_line(name, folder)]
        result = ns.mpilaunch("sbatch", *arguments, cwd=folder)
        assert (result.returncode, result.stdout) == (recordings.CASES[name]["exit_code"], ""), name
        assert result.stderr.startswith("sbatch: error: "), name
    assert ns.get("jobs,pods,secrets,services")["items"] == []
