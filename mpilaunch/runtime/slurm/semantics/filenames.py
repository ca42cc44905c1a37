"""The patterns of --output, --error and --input."""

from __future__ import annotations

import re
from typing import Mapping

_NOT_IN_AN_ARRAY = "4294967294"
_PADDED = "AabJjnrst"


def expand_pattern(pattern: str, env: Mapping[str, str], rank: int = 0, node: int = 0, host: str = "") -> str:
    """`env` has the variables of the job, and of the step if this is one."""
    if "\\" in pattern:
        return re.sub(r"\\(.?)", r"\1", pattern)
    job, step = env["SLURM_JOB_ID"], env.get("SLURM_STEP_ID")
    index = env.get("SLURM_ARRAY_TASK_ID", _NOT_IN_AN_ARRAY)
    values = {
        "%": "%",
        "A": env.get("SLURM_ARRAY_JOB_ID", job),
        "a": index,
        "b": index[-1],
        "J": job,
        "j": job,
        "N": host or env.get("SLURMD_NODENAME", ""),
        "n": str(node),
        "r": env.get("SLURM_RESTART_COUNT", "0"),
        "S": job,
        "s": step or "batch",
        "t": str(rank),
        "u": env.get("SLURM_JOB_USER", ""),
        "x": env.get("SLURM_JOB_NAME", ""),
    }

    def replace(match: re.Match[str]) -> str:
        letter, value = match[2], values.get(match[2], match[0])
        if letter in _PADDED and value.isdigit():
            value = value.zfill(min(int(match[1] or 0), 10))
        return f"{value}.{step}" if letter == "J" and step else value

    return re.sub(r"%([0-9]{0,9})(.)", replace, pattern)
