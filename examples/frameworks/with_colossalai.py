"""The argument says which of ColossalAI's three ways to start: torch, openmpi or slurm."""

import os
import sys

import colossalai
import toy

if sys.argv[1] == "torch":
    colossalai.launch_from_torch(backend="gloo")
else:
    launch = {"openmpi": colossalai.launch_from_openmpi, "slurm": colossalai.launch_from_slurm}[sys.argv[1]]
    launch(host=os.environ["MASTER_ADDR"], port=int(os.environ["MASTER_PORT"]), backend="gloo")
toy.train_with_ddp()
