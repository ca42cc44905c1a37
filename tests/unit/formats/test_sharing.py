"""What of the submitter's own surroundings a batch job gets, and what they are told of the rest."""

import os
import resource
from pathlib import Path

import pytest
import yaml

import mpilaunch
from mpilaunch.cli.slurm.arguments import JOB_KEYS, read_arguments
from mpilaunch.cli.slurm.submitting import read_sbatch
from mpilaunch.runtime.slurm.semantics.job import with_own_entries
from mpilaunch.runtime.slurm.semantics.options import SBATCH

CONDA = {"CONDA_PREFIX": "/site/env", "CONDA_DEFAULT_ENV": "env", "PATH": "/site/env/bin:/opt/x:/usr/bin:/site/late"}


@pytest.fixture
def submit(cli, monkeypatch, tmp_path):
    Path("profile.yaml").write_text("volumes: [pvc:a:/site, pvc:b:/b]\nslurm: {shared: {/site: /site, /mnt/b: /b}}")

    def read(*words, **env):
        monkeypatch.setattr(os, "environ", {"HOME": "/elsewhere", "MPILAUNCH_PROFILE": "profile.yaml", **env})
        request, job = read_sbatch(read_arguments(["--wrap=true", *words], SBATCH, JOB_KEYS))
        return job, "\n".join(request.notes)

    return read


def test_a_shared_environment_travels_around_the_pods_own(submit):
    job, notes = submit(
        **CONDA, HOME="/mnt/b/me", LD_LIBRARY_PATH="/usr/lib:/mnt/b/lib", PYTHONPATH="/x", KUBECONFIG="/site/k"
    )
    env = with_own_entries(job.sbatch.env, {"PATH": "/image/bin"})
    shared = {name: value for name, value in env.items() if not name.startswith("SLURM_")}
    assert shared == {**CONDA, "PATH": "/site/env/bin:/image/bin:/site/late", "LD_LIBRARY_PATH": "/b/lib"}
    assert (job.env, notes) == ({"HOME": "/b/me"}, "")


def test_without_all_variables_only_the_home_does(submit):
    job, _ = submit("--export=NONE", **CONDA, HOME="/site/me")
    assert (job.env, job.sbatch.env.keys() & CONDA.keys()) == ({"HOME": "/site/me"}, set())


@pytest.mark.parametrize(
    ("words", "env", "said"),
    [
        ([], {"CONDA_PREFIX": "/opt/env"}, "conda environment /opt/env is not in slurm.shared"),
        ([], {"VIRTUAL_ENV": "/mnt/b/v"}, "is at /b/v in the pods"),
        ([], {"LOADEDMODULES": "gcc/12"}, "gcc/12 are not in slurm.shared"),
        (["--wrap=echo >~/result"], {}, "the script uses ~"),
        (["--wrap=echo >~/result"], {"HOME": "/site/me"}, ""),
        (["-o", "/scratch/%j.out"], {}, "--output: /scratch/%j.out is on no volume"),
        (["-e", "../beside"], {}, "--error: ../beside is on no volume"),
        (["-o", "/mnt/b/out", "-e", "/dev/null"], {}, ""),
        (["-D", "/scratch"], {}, "--chdir: /scratch is on no volume"),
        (["-D", "/mnt/b", "-o", "logs/out"], {}, ""),
    ],
)
def test_what_cannot_travel_or_will_be_lost_is_said(submit, words, env, said):
    notes = submit(*words, **env)[1]
    assert said in notes if said else not notes


def test_a_job_that_works_on_a_volume_is_not_told_of_a_loss(cli, submit):
    submit()
    assert ["will be lost" in cli("sbatch", "--test-only", "--wrap=true", *more).err for more in ([], ["-D/site"])] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("words", "names"),
    [([], ["STACK", "UMASK"]), (["--propagate=NONE"], ["UMASK"]), (["--propagate=CORE"], ["CORE", "UMASK"])],
)
def test_which_limits_the_script_gets(submit, words, names):
    env = submit(*words)[0].sbatch.env
    assert sorted(env) == [f"SLURM_RLIMIT_{name}" for name in names]
    stack = str(resource.getrlimit(resource.RLIMIT_STACK)[0]).replace("-1", "unlimited")
    assert env.get("SLURM_RLIMIT_STACK", stack) == stack


@pytest.mark.parametrize(
    ("text", "ids"),
    [("1000", [1000, 1000, None]), ("1000:10", [1000, 10, None]), ("1000:0,7,8", [1000, 0, [7, 8]])],
)
def test_a_user_has_a_group_and_further_groups(cli, text, ids):
    Path("job.yaml").write_text(f"image: a:1\ncommand: x\nlayout: job\nuser: {text}\n")
    *_, job = yaml.safe_load_all(mpilaunch.render(mpilaunch.load_job("job.yaml")))
    context = job["spec"]["template"]["spec"]["securityContext"]
    assert [context.get(key) for key in ("runAsUser", "runAsGroup", "supplementalGroups")] == ids


@pytest.mark.parametrize("text", ["0:100", "1000:", "1000,100", "1000:staff", "1000:1:2"])
def test_any_other_user_is_refused(text):
    with pytest.raises(mpilaunch.InputError, match="1000:100,2001"):
        mpilaunch.Job(command="x", user=text)
