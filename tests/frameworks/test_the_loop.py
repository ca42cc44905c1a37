"""A researcher's tools: a real notebook kernel, TensorBoard, and a package in a `src` folder."""

import contextlib
import json
import re
import sys
import urllib.request

from ..support import testbed
from ..support.commands import EXAMPLES, PATIENCE, eventually, run
from ..support.namespace import job_flags

EXAMPLE = EXAMPLES / "functions"


def test_the_example_finds_the_same_rate_from_python_and_as_a_sweep(ns):
    image, env = testbed.image("torch"), {**ns.env, "PYTHONPATH": str(EXAMPLE / "src")}
    assert run(sys.executable, EXAMPLE / "search.py", image, env=env, check=True).stdout == "the best rate is 0.1\n"
    ns.mpilaunch("sweep", "-f", EXAMPLE / "job.yaml", f"--image={image}", "--name=s", "--over=lr=0.001,0.1", check=True)
    slow, fast = map(float, re.findall(r"loss (\S+)", ns.mpilaunch("logs", "s", "--rank=0").stdout))
    assert fast < 0.01 < slow


def test_a_notebooks_functions_and_classes_travel_and_an_interrupt_frees_the_pods(ns):
    from jupyter_client.manager import start_new_kernel

    manager, client = start_new_kernel(env=ns.env)

    def cell(code, interrupt_at=None):
        shown = []

        def show(message):
            shown.append(message["content"].get("text") or message["content"].get("ename") or "")
            if interrupt_at and interrupt_at in shown[-1]:
                manager.interrupt_kernel()

        client.execute_interactive(code, output_hook=show, timeout=PATIENCE)
        return "".join(shown)

    try:
        cell(f"import dataclasses, time, mpilaunch\nexecutor = mpilaunch.Executor(image={testbed.image('mpi')!r})")
        cell("@dataclasses.dataclass\nclass Point:\n    x: int\n\ndef moved(point):\n    return Point(point.x + 1)")
        assert cell("print(executor.submit(moved, Point(1)).result() == Point(2))") == "True\n"
        assert cell("executor.submit(moved, None).result()").endswith("AttributeError")
        sleeping = "with executor:\n    executor.submit(lambda: print('began') or time.sleep(1000)).result()"
        assert cell(sleeping, interrupt_at="began").endswith("KeyboardInterrupt")
        assert ns.api.list("Pod")["items"] == []
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def test_tensorboard_is_started_in_a_running_job_and_read_on_localhost(ns):
    program = "from torch.utils.tensorboard import SummaryWriter as W; w = W('/tmp/runs'); w.add_scalar('loss', 0.5, 1)"
    flags = job_flags(image="frameworks", workers=1, slots=1, code=None)
    ns.start(
        "run", *flags, "--", "python", "-c", f"{program}; w.flush(); print('wrote'); __import__('time').sleep(1000)"
    ).await_text("wrote")
    ns.start("exec", "j", "--", "tensorboard", "--logdir=/tmp/runs")
    forward = ns.start("forward", "j", ":6006")
    forward.await_text("leads to")
    address, browser = (
        re.search(r"http://\S+", forward.stdout)[0],
        urllib.request.build_opener(urllib.request.ProxyHandler({})),
    )

    def points():
        with contextlib.suppress(OSError):
            return json.load(browser.open(f"{address}/data/plugin/scalars/scalars?run=.&tag=loss", None, 60))

    assert [point[1:] for point in eventually(points, "TensorBoard")] == [[1, 0.5]]
    assert len(browser.open(f"{address}/index.js", None, 60).read()) > 1_000_000
