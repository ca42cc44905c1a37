import json

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from mpilaunch import InputError, Job, load_job
from mpilaunch.spec.quantities import parse_duration, parse_size, size_in_bytes

from ...support.commands import EXAMPLES

BASE = "image: team/train:1\ncommand: python train.py\n"


@pytest.fixture
def load(tmp_path):
    def write_and_load(text, **overrides):
        (tmp_path / "job.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_job(tmp_path / "job.yaml", **overrides)

    return write_and_load


@pytest.mark.parametrize(
    ("line", "value"),
    [
        *[(f"memory: {text}", "16G") for text in ("16G", "16GB", "16 gb", "16g")],
        *[(f"memory: {text}", "16Gi") for text in ("16Gi", "16GiB", "16.0gi")],
        ("memory: 512m", "512M"),
        ("memory: 17179869184", "17179869184"),
        *[
            (f"time_limit: {text}", 14400)
            for text in ("4h", "04:00:00", "4:00:00", "240m", "4 hours", "14400", "3h60m")
        ],
        ("time_limit: 1-00:00:01", 86401),
        ("cpus: 500m", 0.5),
        ("workers: '010'", 10),
        ("workers: 010", 10),
        ("host_network: yes", True),
        ("user: 1000", 1000),
        ("setup: [a, b]", "a\nb"),
        ("image_pull_secrets: one", ["one"]),
        ("mpirun_args: --mca a 'b c'", ["--mca", "a", "b c"]),
        ("memory:", None),
        (
            "worker_patch: {spec: {hostIPC: true, priority: 3, a: '4'}}",
            {"spec": {"hostIPC": True, "priority": 3, "a": "4"}},
        ),
    ],
)
def test_values_read_as_meant(load, line, value):
    assert getattr(load(BASE + line), line.partition(":")[0]) == value


def test_env_values_stay_the_text_that_was_typed(load):
    texts = ["1", "true", "True", "no", "1.10", "0755", "1e-3", "04:00:00", "2024-01-01", "null", "0x1F", "1_000", ""]
    job = load(BASE + "env:\n" + "".join(f"  V{index}: {text}\n" for index, text in enumerate(texts)))
    assert list(job.env.values()) == texts
    assert Job(command="x", env={"A": 1, "B": True, "C": 0.5}).env == {"A": "1", "B": "true", "C": "0.5"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows(load, encoding):
    text = BASE + "setup: |\n  echo é\n  echo b\n"
    assert load(text.replace("\n", "\r\n").encode(encoding)) == load(text)


def test_anchors_and_merges(load):
    job = load(BASE + "labels: &shared {team: a, tier: b}\nannotations:\n  <<: *shared\n  tier: c\n---\n")
    assert job.annotations == {"team": "a", "tier": "c"}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("python train.py --lr=1e-3", ["python", "train.py", "--lr=1e-3"]),
        *[(text, text) for text in ("a && b", "echo $RANK", "A=1 python x.py", "exit 3", "a\nb", "echo 'a b'")],
        (["sleep", 1], ["sleep", "1"]),
    ],
)
def test_only_a_command_with_shell_syntax_gets_a_shell(command, expected):
    assert Job(command=command).command == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("wrokers: 2", ":3: wrokers: unknown key. Did you mean 'workers'?"),
        ("timeLimit: 2h", "Did you mean 'time_limit'?"),
        ("nodes: 2", "Did you mean 'workers'?"),
        ("volumes: [{pvc: a, mountPath: /a}]", "volumes[0].mountPath: unknown key. Did you mean 'mount'?"),
        ("workers: 2\nworkers: 3", ":4: workers: given twice, first on line 3"),
        ("env:\n  A: 1\n  A: 2", ":5: A: given twice"),
        ("memory: 16", ":3: memory: 16 with no unit means 16 bytes. Add the unit, as in 16Gi"),
        ("workers: 0", "workers: 0 is out of range. Make it at least 1"),
        ("workers: 100000", "at most 4096"),
        ("workers: two", "expected a whole number"),
        ("workers: 2.5", "expected a whole number"),
        ("name: My_Job", "Try 'my-job'"),
        ("name: " + "a" * 41, "Use at most 40"),
        ("time_limit: 10:30", "Write 10h30m or 10m30s"),
        ("env: [A=1]", "expected a mapping"),
        ("env:\n  A: [1]", ":4: env.A: expected text"),
        ("env:\n  A: {{ x }}", "put it in quotes"),
        ('env: {A: "\\0"}', "NUL"),
        ("env: {1A: x}", "variable's name"),
        ("volumes: [/a:/b]", "like pvc:data:/data"),
        ("volumes: [{mount: /a}]", "exactly one of"),
        ("memory: 1Gi\nshm: 2Gi", ":4: shm: /dev/shm counts as memory"),
        ("layout: statefulset\nqueue: a", "Use layout `job`"),
        ("layout: jobs", "Use 'statefulset' or 'job'"),
        ("user: root", "Give a number"),
        ("mpirun_args: -np 4", "set workers and slots"),
        ("labels: {team: a b}", "a label's value"),
        ("worker_patch: {hostIPC: true}", "Move 'hostIPC' under"),
        ("env:\n\tA: 1", ":4: not valid YAML"),
        ("---\nimage: b", "second document"),
        ("setup: !include x", "put it in quotes"),
        ("apiVersion: v1", "Kubernetes manifest"),
        ("self: 1", "unknown key"),
        ("env: " + "[" * 100_000, "nested more than 32 deep"),
        ("env: &a [*a]", "alias contains itself"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25)),
            "what aliases repeat",
        ),
        ("#" * (1 << 20), "larger than 1 MiB"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_names_the_file_the_key_and_the_fix(load, text, words):
    with pytest.raises(InputError) as error:
        load(BASE + text)
    message = str(error.value)
    assert "job.yaml" in message and words in message and "\n" not in message


@pytest.mark.parametrize("content", [b"", b"just text", b"- a", b"image: \xff", b"\0\0"])
def test_files_that_are_no_job(load, content):
    with pytest.raises(InputError, match=r"job\.yaml"):
        load(content)


def test_overrides_win_and_code_is_relative_to_the_file(load, tmp_path):
    job = load(BASE + "workers: 2\ncode: src\nenv: {A: 1, B: 2}", workers=3, env={"B": "x"})
    assert (job.workers, job.env, job.code) == (3, {"A": "1", "B": "x"}, tmp_path / "src")


@pytest.mark.parametrize(
    ("keys", "slots"), [({}, 1), ({"gpus": 8}, 8), ({"gpus": 8, "slots": 1}, 1), ({"resources": {"amd.com/gpu": 4}}, 4)]
)
def test_slots_follow_the_gpus(keys, slots):
    assert Job(command="x", **keys).ranks_per_worker == slots


@given(st.integers(0, 99), st.integers(0, 23), st.integers(0, 59), st.integers(0, 59))
def test_every_spelling_of_a_duration_agrees(days, hours, minutes, seconds):
    total = ((days * 24 + hours) * 60 + minutes) * 60 + seconds
    for text in (f"{days}-{hours:02}:{minutes:02}:{seconds:02}", f"{days}d{hours}h {minutes}min {seconds}s", total):
        assert parse_duration(text) == total


@given(st.integers(1, 9999), st.sampled_from("MGT"), st.booleans())
def test_sizes_keep_their_value(number, prefix, binary):
    size = parse_size(f"{number}{prefix}{'iB' if binary else 'B'}")
    assert size_in_bytes(size) == number * (1024 if binary else 1000) ** ("KMGT".index(prefix) + 1)


ANY_VALUE = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=3,
)


@given(ANY_VALUE)
def test_any_value_for_any_key_gives_a_job_or_a_message_naming_that_key(value):
    for key in Job.model_fields:
        try:
            job = Job(**{"command": "x", key: value})
        except InputError as error:
            assert str(error).startswith(key)
        else:
            assert Job(**job.model_dump(exclude_unset=True)) == job


OWN_EXAMPLES = [path for path in sorted(EXAMPLES.glob("*/*.yaml")) if path.parent.name != "imported"]


@pytest.mark.parametrize("path", OWN_EXAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_the_examples_load_and_fit_the_schema(cli, path):
    schema = json.loads(cli("schema").out)
    jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    assert load_job(path).image
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({**yaml.safe_load(path.read_text()), "wrokers": 1}, schema)
