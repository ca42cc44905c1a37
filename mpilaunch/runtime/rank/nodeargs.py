"""Gives a framework's launcher the node arguments that it has no variables for. See sitehook.py, which calls it.

It runs inside the launcher's own Python, so it works however deep in a script that is called.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Mapping

_OTHER_MODES = ("--use_deepspeed", "--use_fsdp", "--use_megatron_lm", "--tpu", "--config_file", "--multi_gpu", "--cpu")


def with_node_arguments(argv: "list[str]", env: "Mapping[str, str]") -> "list[str]":
    """Ours go first, so the user's own win."""
    program = os.path.basename(argv[0])
    start = 2 if (program, *argv[1:2]) in (("accelerate", "launch"), ("colossalai", "run")) else 1
    given = {word.partition("=")[0].replace("-", "_").replace("__", "--", 1) for word in argv[start:]}
    nodes, node, slots = env["NNODES"], env["NODE_RANK"], env["NPROC_PER_NODE"]
    address, port = env["MASTER_ADDR"], env["MASTER_PORT"]
    added = []
    if (program, start) in (("accelerate", 2), ("accelerate-launch", 1)):
        world = int(nodes) * int(slots)
        added = ["--num_machines", nodes, "--machine_rank", node, "--num_processes", str(world)]
        added += ["--main_process_ip", address, "--main_process_port", port, "--same_network"]
        added += ["--deepspeed_multinode_launcher", "standard"]
        # On CPUs too, this is the mode that starts several processes.
        added += ["--multi_gpu"] if world > 1 and not given.intersection(_OTHER_MODES) else []
    elif program in ("deepspeed", "ds"):
        added = ["--hostfile", env["MPILAUNCH_NODE_LIST"], "--no_ssh", "--node_rank", node]
        added += ["--master_addr", address, "--master_port", port]
    elif (program, start) == ("colossalai", 2):
        # Given hosts, it would start them all over ssh. It hands these on to torchrun instead.
        added = ["--nproc_per_node", slots, "--master_addr", address, "--master_port", port]
        added += ["--extra_launch_args", "nnodes=" + nodes + ",node_rank=" + node]
    return argv[:start] + added + argv[start:]
