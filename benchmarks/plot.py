"""Draws docs/startup.svg from the times that benchmarks.startup has left."""

import json
import statistics

import matplotlib
from matplotlib.figure import Figure

from tests.support.commands import ROOT

from .startup import CONTENDERS, RESULTS

measured = {int(path.stem): json.loads(path.read_text()) for path in RESULTS.glob("*.json")}
if not measured:
    raise SystemExit("There are no times to draw. Run `python -m benchmarks.startup` first.")

matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "startup"})
figure = Figure(figsize=(7, 3.6), layout="constrained")
axes = figure.add_subplot(xscale="log", yscale="log", xlabel="Workers", ylabel="Seconds until the last rank runs")
for name in CONTENDERS:
    runs = {workers: measured[workers][name] for workers in sorted(measured) if name in measured[workers]}
    (line,) = axes.plot(list(runs), [statistics.median(each) for each in runs.values()], marker="o", label=name)
    axes.vlines(list(runs), [*map(min, runs.values())], [*map(max, runs.values())], color=line.get_color())
axes.minorticks_off()
axes.set_xticks(list(measured), map(str, measured))
axes.set_yticks([1, 3, 10, 30], ["1", "3", "10", "30"])
axes.legend(frameon=False)
figure.savefig(ROOT / "docs" / "startup.svg", metadata={"Date": None, "Creator": None})
