import json
import re
from pathlib import Path

import pytest
import yaml

from mpilaunch import InputError, Job, load_job, render
from mpilaunch.runtime.topology.places import in_order, place_of

TWO = {"serve": {"workers": 2, "service": True, "command": "serve"}, "train": {"gpus": 8, "command": "train"}}


def objects(**keys):
    manifests = yaml.safe_load_all(render(Job(**{"name": "j", "image": "i", "groups": TWO, **keys})))
    return {f"{each['kind']}/{each['metadata']['name']}": each for each in manifests}


def pod_of(workload):
    return workload["spec"]["template"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"groups": {"A b": {}}}, "groups.A b: .* Try 'a-b'"),
        ({"groups": {"medic": {"command": "x"}}}, "groups.medic: another of the job's objects"),
        ({"groups": {"a": {}}}, "groups.a: it has no command"),
        ({"groups": {"a": {"comand": "x"}}}, "groups.a.comand: unknown key. Did you mean 'command'"),
        ({"groups": {"a": {"command": "x", "retries": 1}}}, "groups.a.retries: it holds for the whole job"),
        ({"groups": {"a": {"command": "x", "gpus": -1}}}, "groups.a.gpus: -1 is out of range"),
        ({"groups": {"a": {"command": "x", "service": "maybe"}}}, "groups.a.service: expected true or false"),
        ({"groups": {"a": {"command": "x", "service": True}}}, "groups: a service runs until"),
        ({"groups": {"a": {"command": "x", "secret_env": "TOKEN"}}}, "groups.a.secret_env: .* Move it to the top"),
        ({"groups": {"a": {"command": "x", "shm": "2Gi"}}, "memory": "1Gi"}, "groups.a.shm: /dev/shm counts"),
        ({"groups": ["a"]}, "groups: expected a mapping"),
        ({"groups": {"a": "x"}}, "groups.a: expected a mapping"),
        ({"groups": TWO, "on_launcher": True}, "on_launcher: it works only without groups"),
        ({"groups": TWO, "one_world": True}, "groups.serve.service: the ranks of one world"),
        ({"groups": {"a": {"command": "torchrun x"}}, "one_world": True}, "groups.a: its command starts its own"),
        ({"groups": {"a" * 20: {"command": "x"}}, "name": "n" * 27}, "name: with the group a+, .* at most 26"),
        ({"command": "x", "one_world": True}, "one_world: it joins groups"),
        ({"command": "x", "topology": "a b"}, "topology: 'a b' is not a node label"),
    ],
)
def test_bad_groups_are_refused_by_name(keys, message):
    with pytest.raises(InputError, match=f"^{message}"):
        Job(**keys)


def test_the_top_gives_defaults_the_site_adds_its_own_and_a_file_keeps_its_text(cli, monkeypatch):
    Path("profile.yaml").write_text("setup: site\nvolumes: pvc:site:/site\nimage: base")
    monkeypatch.setenv("MPILAUNCH_PROFILE", "profile.yaml")
    Path("job.yaml").write_text(
        "setup: top\nenv: {A: top, B: top}\nvolumes: pvc:top:/top\ncommand: x\ngroups:\n  plain:\n  own:\n"
        "    image: own\n    setup: own\n    env: {B: 1.10}\n    volumes: pvc:own:/own\n    gpus:\n"
        "    worker_patch: {spec: {hostIPC: true}}\n"
    )
    plain, own = load_job("job.yaml")._for_each_group
    assert [(each.image, each.setup, each.env, [v.pvc for v in each.volumes]) for each in (plain, own)] == [
        ("base", "site\ntop", {"A": "top", "B": "top"}, ["site", "top"]),
        ("own", "site\nown", {"A": "top", "B": "1.10"}, ["site", "own"]),
    ]
    assert own.worker_patch == {"spec": {"hostIPC": True}}
    converted = cli("convert", "job.yaml", "--image=flag")
    assert "own: --image has no effect, since the group has its own" in converted.err
    Path("again.yaml").write_text(converted.out)
    assert load_job("again.yaml")._for_each_group[1] == own.model_copy(update={"image": "own"})
    Path("job.yaml").write_text("groups:\n  a:\n    command: x\n    workers: many\n")
    assert "job.yaml:4: groups.a.workers: expected a whole number" in cli("render", "-f", "job.yaml").err


def test_each_group_has_its_own_pods_and_a_gang_has_them_all():
    found = objects(gang="volcano", groups={**TWO, "train": {**TWO["train"], "service_account": "cloud"}})
    serve, train = (found[f"StatefulSet/j-{name}"] for name in TWO)
    assert [each["spec"]["replicas"] for each in (serve, train)] == [2, 1]
    assert pod_of(train)["spec"]["containers"][0]["resources"]["limits"] == {"nvidia.com/gpu": "8"}
    assert found["PodGroup/j"]["spec"]["minMember"] == 4
    assert {pod_of(each)["metadata"]["annotations"]["scheduling.k8s.io/group-name"] for each in (serve, train)} == {"j"}
    assert found["Role/j-worker"]["rules"][0]["resourceNames"] == ["j-serve", "j-train"]
    assert [each["name"] for each in found["RoleBinding/j-worker"]["subjects"]] == ["j-worker", "cloud"]


def test_kueue_gets_one_job_or_the_job_is_refused():
    with pytest.raises(InputError, match=r"serve and train differ in gpus, .* Kueue would admit those one by one"):
        objects(queue="team")
    found = objects(queue="team", gpus=8)
    assert [(name, each["spec"]["parallelism"]) for name, each in found.items() if "Job/" in name] == [("Job/j", 3)]


@pytest.mark.parametrize(
    ("words", "hint"), [(["render", "--bastion"], "pool's workers"), (["sweep", "--over=a=1"], "a sweep varies")]
)
def test_what_takes_no_groups_says_so(cli, words, hint):
    Path("job.yaml").write_text(json.dumps({"image": "i", "groups": TWO}))
    result = cli(*words, "-f", "job.yaml")
    assert (result.code, hint in result.err) == (2, True), result.err


def test_a_default_name_leaves_room_for_the_groups():
    job = Job(image="i", groups={"g" * 20: {"command": f"python {'n' * 60}.py"}})
    assert max(map(len, re.findall(r"kind: StatefulSet\nmetadata:\n  name: (.*)", render(job)))) <= 47 - 6


@pytest.mark.parametrize(("suffix", "how"), [("", "preferred"), (":required", "required")])
def test_a_topology_is_asked_of_kueue_and_else_of_the_scheduler(suffix, how):
    queued = pod_of(objects(topology=f"a/rack{suffix}", queue="team", gpus=8)["Job/j"])
    assert queued["metadata"]["annotations"][f"kueue.x-k8s.io/podset-{how}-topology"] == "a/rack"
    assert "podAffinity" not in queued["spec"]["affinity"]
    groups = {**TWO, "other": {"command": "x", "topology": f"zone{suffix}"}}
    found = objects(topology=f"a/rack{suffix}", groups=groups)
    for name, key, together in (("serve", "a/rack", ["serve", "train"]), ("other", "zone", ["other"])):
        affinity = pod_of(found[f"StatefulSet/j-{name}"])["spec"]["affinity"]["podAffinity"]
        (term,) = affinity[f"{how}DuringSchedulingIgnoredDuringExecution"]
        term = term.get("podAffinityTerm", term)
        assert (term["topologyKey"], term["labelSelector"]["matchExpressions"][0]["values"]) == (key, together)


def test_neighbours_share_a_switch_at_every_level_and_the_first_stays_first():
    def path(rack, switch):
        return place_of({"rack": rack, "topology.k8s.aws/network-node-layer-3": switch}, ["rack"]).split()

    assert in_order([path(*each) for each in ("b1", "a2", "b3", "a4", "b1", "a2")]) == [0, 4, 2, 1, 5, 3]
