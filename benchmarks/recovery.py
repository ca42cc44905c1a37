"""How soon ranks run again after a node's link is cut, and the goodput under a fault every minute."""

import contextlib
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import torch

from tests.support import testbed
from tests.support.commands import EXAMPLES, eventually
from tests.support.namespace import job_flags
from tests.support.nodes import QUICK, on_every_node
from tests.support.weights import assert_same_weights

from .baselines import restarting_torchrun_job
from .common import STAMP, fresh_namespace, report, run_parts, stamps_in

CASES = {
    "with a spare": ("statefulset", "spare", 2, 2),
    "shrinking": ("statefulset", "shrink", 3, 2),
    "with room elsewhere": ("statefulset", "replace", 3, 3),
    "the job layout": ("job", "replace", 3, 3),
    "the launcher's node": ("statefulset", "launcher", 3, 3),
    "both of those": ("job", "launcher", 3, 3),
}
STEPS, PAUSE, FAULT_INTERVAL, LONGEST = 1000, 0.2, 60, 300


def cuts(env, rounds):
    """All cases share each cut, so their times include each other's work."""
    seconds = {name: [] for name in [*CASES, "growing back"]}
    for _ in range(min(rounds, 3)):
        with contextlib.ExitStack() as stack:
            jobs = {}
            for name, (layout, way, before, _) in CASES.items():
                ns = stack.enter_context(fresh_namespace(env))
                flags = *job_flags(layout=layout, slots=1, code=None), *on_every_node(layout, way), *QUICK
                jobs[name] = ns.start("run", *flags, "--recoveries=1", "sh", "-c", f"{STAMP}; exec sleep 999")
                jobs[name].await_text("running@", before)
            time.sleep(5)
            with ns.spare_node_cut():
                cut = time.time()
                for name, (_, _, before, after) in CASES.items():
                    jobs[name].await_text("running@", before + after)
                    seconds[name].append(max(stamps_in(jobs[name].stdout)) - cut)
            ready = time.time()
            jobs["shrinking"].await_text("running@", 8)
            seconds["growing back"].append(max(stamps_in(jobs["shrinking"].stdout)) - ready)
    report("from the cut until ranks run again, and from the node's return until the job has grown", seconds)


def _train(env, how):
    """Returns the checkpoint's copy, the seconds from its first version to its last or to `LONGEST`, and the faults."""
    with fresh_namespace(env) as ns:
        volume, checkpoint = ns.shared_volume(), ns.volume / "weights.pt"
        # torchrun takes an exit 0 after SIGTERM for the end of the training.
        script = (EXAMPLES / "checkpoint" / "train.py").read_text().replace("sys.exit(0)", "sys.exit(1)")
        (ns.volume / "train.py").write_text(script)
        words = ["/shared/train.py", "/shared/weights.pt", f"--steps={STEPS}", f"--pause={PAUSE}"]
        if how == "torchrun":
            ns.apply(restarting_torchrun_job("j", testbed.image("torch"), str(ns.volume), words))
        else:
            flags = [*job_flags(image="torch", slots=1, code=None), *volume, "--recoveries=50"]
            ns.mpilaunch("run", "-d", *flags, *["--spares=1"] * (how == "a spare"), "python", *words, check=True)
        began, faults = eventually(lambda: checkpoint.exists() and checkpoint.stat().st_mtime, "a checkpoint"), 0
        # Not the Job's end: torchrun's never comes if a pod is replaced just as the other finishes.
        while not (has_ended := ns.api.get("Job", "j")["status"].get("succeeded")) and time.time() < began + LONGEST:
            is_due = how != "undisturbed" and time.time() > began + FAULT_INTERVAL * (faults + 1)
            if is_due and (victim := _second_worker(ns, how)):
                faults += "deleted" in ns.kubectl("delete", "pod", "--wait=false", victim, check=False).stdout
            time.sleep(1)
        kept = shutil.copy(checkpoint, testbed.VOLUME / f"{ns.name}.pt")
        return kept, checkpoint.stat().st_mtime - began if has_ended else LONGEST, faults


def _second_worker(ns, how):
    if how == "torchrun":
        return "--selector=batch.kubernetes.io/job-completion-index=1"
    address = ns.mpilaunch("hostfile", "j", check=True).stdout.splitlines()[1].split()[0]
    return next((pod["metadata"]["name"] for pod in ns.pods() if pod["status"].get("podIP") == address), None)


def goodput(env, _rounds):
    ways = "undisturbed", "a spare", "no spare", "torchrun"
    with ThreadPoolExecutor(len(ways)) as pool:
        results = dict(zip(ways, pool.map(lambda how: _train(env, how), ways), strict=True))
    print(f"examples/checkpoint on 2 workers, of which one is deleted every {FAULT_INTERVAL} s; once, side by side")
    calm, least, _ = results["undisturbed"]
    for how, (weights, seconds, faults) in results.items():
        steps = torch.load(weights)["step"]
        share = least * steps / STEPS / seconds
        print(f"  {how:12} {steps:5} steps in {seconds:3.0f} s, {faults} faults, goodput {share:.0%}", flush=True)
        if steps == STEPS:
            assert_same_weights(weights, calm, "network")
    for weights, *_ in results.values():
        weights.unlink()


if __name__ == "__main__":
    run_parts(__doc__, [cuts, goodput], ["mpi", "torch"])
