import pytest

from mpilaunch import InputError, load_job

PROFILE = """
image: site/base:1
queue: research
gpu_resource: amd.com/gpu
tolerations: [gpu]
volumes: [pvc:data:/data, pvc:home:/home]
env: {NCCL_DEBUG: WARN, NCCL_IB_HCA: mlx5, TOKEN: none}
setup: module load site
staging: nfs:files:/staging
"""


@pytest.fixture
def profile(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    (tmp_path / "mpilaunch").mkdir()
    (tmp_path / "mpilaunch/profile.yaml").write_text(PROFILE)
    return tmp_path / "mpilaunch/profile.yaml"


def test_the_job_wins_and_what_the_site_needs_adds_up(profile):
    own = {"volumes": "pvc:mine:/data", "tolerations": "spot", "setup": "pip list", "secret_env": {"TOKEN": "a/b"}}
    job = load_job(command="x", image="mine:1", env={"NCCL_DEBUG": "INFO"}, **own)
    assert (job.image, job.queue, job.gpu_resource, job.staging.nfs) == (
        "mine:1",
        "research",
        "amd.com/gpu",
        "files:/staging",
    )
    assert job.env == {"NCCL_DEBUG": "INFO", "NCCL_IB_HCA": "mlx5"}
    assert ([volume.pvc for volume in job.volumes], [each.key for each in job.tolerations]) == (
        ["home", "mine"],
        ["gpu", "spot"],
    )
    assert job.setup == "module load site\npip list"


def test_the_variable_names_another_profile_or_none(profile, monkeypatch, cli):
    assert "site/base:1" in cli("render", "x").out
    monkeypatch.setenv("MPILAUNCH_PROFILE", "")
    assert load_job(command="x").image is None
    monkeypatch.setenv("MPILAUNCH_PROFILE", "absent.yaml")
    assert "absent.yaml: cannot read it" in cli("render", "x").err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("imgae: a", "profile.yaml:1: imgae: unknown key. Did you mean 'image'?"),
        ("name: a", "profile.yaml:1: name: it belongs to one job"),
        ("staging: secret:a", "not a writable volume"),
        ("staging: {pvcc: a}", "Did you mean 'pvc'?"),
        ("shm: 8Gi", "with the site profile"),
    ],
)
def test_a_bad_profile_is_named(profile, text, words):
    profile.write_text(text)
    with pytest.raises(InputError) as error:
        load_job(command="x", memory="1Gi")
    assert words in str(error.value)
