"""The same sweep from Python: `PYTHONPATH=src python search.py [IMAGE]`."""

import sys
from pathlib import Path

import line

import mpilaunch

rates = [0.001, 0.01, 0.1]
image = sys.argv[1] if sys.argv[1:] else "mpilaunch-torch:1"
with mpilaunch.Executor(image=image, workers=2, code=Path(__file__).parent) as executor:
    losses = list(executor.map(line.fit, rates))
print(f"the best rate is {rates[losses.index(min(losses))]}")
