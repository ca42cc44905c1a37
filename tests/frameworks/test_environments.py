"""A user's own environments from conda-forge, on a shared volume, each with an MPI that is not the image's."""

import re
import shutil

import pytest

from ..support import conda, testbed
from ..support.commands import EXAMPLES, PROGRAMS, run
from ..support.namespace import LAYOUTS, job_flags
from ..support.slurm import SlurmUser
from ..support.surroundings import INHERITED, SETTINGS, SIGNALLING, worlds_in

pytestmark = [pytest.mark.timeout(1800), pytest.mark.usefixtures("on_testbed")]
VENDORS = {"openmpi": "Open MPI", "mpich": "MPICH", "intel": "Intel MPI"}
PROGRAM = "python surroundings.py"


def user_after(ns, line, image="mpi"):
    """Someone who has typed that line in their shell, and works on the shared volume."""
    user, volume = SlurmUser(ns, image), ns.shared_volume()[1]
    user.folder = ns.volume
    shared = {str(ns.volume): "/shared", str(conda.FOLDER): str(conda.FOLDER)}
    user.use_profile(volumes=[volume, conda.VOLUME], slurm={"shared": shared})
    shutil.copy(PROGRAMS / "surroundings.py", user.folder)
    said = run("bash", "-c", f"{{ {line}; }} >&2 && env -0", env=user.env, check=True).stdout
    user.env = dict(entry.split("=", 1) for entry in said.split("\0") if entry)
    return user


def activating(name):
    return f". {conda.environment('openmpi')}/etc/profile.d/conda.sh; conda activate {conda.environment(name)}"


@pytest.mark.parametrize("name", VENDORS)
def test_an_activated_environment_is_the_jobs_under_every_launcher(ns, name):
    own = f"{conda.environment(name)}/bin/mpirun"
    lines = [f"signalling 'scancel --signal=USR1 $SLURM_JOB_ID' {each} {PROGRAM}" for each in ("srun", "mpirun", own)]
    script = "\n".join(["set -e", SETTINGS, SIGNALLING, *lines])
    output = user_after(ns, activating(name), "python").output_of(script, "-N2", "-n4")
    expected = {**INHERITED, "mpi": VENDORS[name], "signals": [1] * 4}
    assert worlds_in(output, *expected) == [expected] * 3, output


def test_the_program_decides_which_mpi_starts_it_and_worlds_of_one_are_a_failure(ns):
    ompi, mpich, intel = (f"{conda.environment(name)}/bin" for name in VENDORS)
    user = user_after(ns, activating("openmpi"))
    (user.folder / "hidden").write_text("#!/bin/sh\nexec $(cat which) surroundings.py\n")
    (user.folder / "hidden").chmod(0o755)
    shutil.copy(EXAMPLES / "c" / "ring.c", user.folder)
    output = user.output_of(
        f"""
        set -e
        srun {intel}/{PROGRAM}
        conda activate {mpich}/..
        srun {ompi}/{PROGRAM}
        echo {ompi}/python >which
        srun --mpi=pmix ./hidden
        srun ./hidden >apart 2>&1 || echo "apart: $?"
        srun --mpi=none ./hidden >/dev/null 2>&1
        {mpich}/mpirun {ompi}/{PROGRAM} 2>own || echo "own: $?"
        gcc -I{mpich}/../include ring.c -L{mpich}/../lib -Wl,-rpath,{mpich}/../lib -lmpi -o ring
        conda deactivate
        srun nice ./ring
        """,
        *("-N2", "-n4"),
    )
    worlds = [(each["mpi"], len(each["host"])) for each in worlds_in(output, "mpi", "host")]
    assert worlds == [("Intel MPI", 4), ("Open MPI", 4), ("Open MPI", 4)], output
    assert re.findall(r"(apart|own): [1-9]", output) == ["apart", "own"], output
    assert all("world of one" in (user.folder / name).read_text() for name in ("apart", "own"))
    assert output.endswith("the token went around 4 ranks and came back as 6\n")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", VENDORS)
def test_run_starts_a_program_with_an_mpi_that_the_launcher_lacks(ns, layout, name):
    setup = f"--setup=PATH={conda.environment(name)}/bin:$PATH"
    said = ns.mpilaunch("run", *job_flags(layout=layout), "--volume", conda.VOLUME, setup, *PROGRAM.split(), check=True)
    assert worlds_in(said.stdout, "mpi", "host") == [{"mpi": VENDORS[name], "host": INHERITED["host"]}]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_on_a_bastion_the_users_own_mpirun_finds_the_workers(ns, layout):
    ns.mpilaunch("up", *job_flags(layout=layout), "--volume", conda.VOLUME, check=True)
    for name, vendor in VENDORS.items():
        prefix = conda.environment(name)
        script = f"set -e; {SETTINGS}; mpirun {prefix}/bin/{PROGRAM}; {activating(name)}; mpirun {PROGRAM}"
        output = ns.mpilaunch("exec", "j", "--", "bash", "-c", script, check=True).stdout
        assert worlds_in(output, *INHERITED, "mpi") == [{**INHERITED, "mpi": vendor}] * 2, output


def test_a_tree_of_modules_on_the_shared_volume_is_the_jobs(ns):
    tree, mpich = ns.volume / "modules", conda.environment("mpich")
    tree.mkdir(parents=True)
    (tree / "mpich").write_text(f"#%Module\nprepend-path PATH {mpich}/bin\n")
    (tree / "tool").write_text("#%Module\nsetenv MINE loaded\n")
    init = conda.environment("lmod") / "lmod" / "lmod" / "init" / "bash"
    user = user_after(ns, f". {init}; module use {tree}; module load tool")
    output = user.output_of(f"set -e; module is-loaded tool; module load mpich; srun {PROGRAM}", "-N2")
    assert worlds_in(output, "mpi", "MINE") == [{"mpi": "MPICH", "MINE": ["loaded"] * 2}], output


def test_lammps_from_an_activated_environment_to_a_checkpoint_at_the_time_limit_and_a_restart(ns):
    user = user_after(ns, activating("lammps"))
    shutil.copytree(EXAMPLES / "lammps", user.folder, dirs_exist_ok=True)

    def steps(*words):
        options = "--wait", "--output=out", "--image", testbed.image("python")
        result = user.type("sbatch", *options, *words, timeout=600)
        output = (user.folder / "out").read_text()
        assert (result.returncode, "on 4 procs" in output) == (0, True), output
        first = re.search(r"^ +Step .*\n +(\d+)", output, re.MULTILINE)[1]
        return int(first), int(re.search(r"^reached step (\d+)", output, re.MULTILINE)[1])

    began, stopped = steps("--time=3", "--signal=B:USR1@160", "melt.sbatch")
    assert began == 0 < stopped < 10_000_000
    assert steps("melt.sbatch", str(stopped + 40)) == (stopped, stopped + 40)
