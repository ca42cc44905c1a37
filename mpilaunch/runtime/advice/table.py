"""What to do about errors whose own words mislead, or stop short of the fix. The cause stays `rank-failed`.

The first that fits wins. Each is tried on the innermost frame's line of the traceback, and on the error.
"""

from __future__ import annotations

import re
from typing import Mapping

from .arguments import OF_ARGUMENTS
from .builds import OF_BUILDS
from .compiled import OF_C_AND_CPP, OF_FORTRAN
from .deepspeed import OF_DEEPSPEED
from .frameworks import OF_FRAMEWORKS
from .gpus import OF_GPUS, OF_KERNELS, OF_NCCLS_KERNELS
from .lightning import OF_LIGHTNING
from .mpi import OF_MPI, OF_MPI_IO
from .mpirun import OF_MPIRUN
from .ownwords import OF_ANY_PROGRAM
from .processes import OF_LIMITS, OF_PROCESSES_AND_FILES
from .rendezvous import OF_PROCESS_GROUPS
from .training import OF_DDP, OF_MODELS_AND_DATA, OF_SHARDING

ADVICE = {
    **OF_KERNELS,
    **OF_DDP,
    **OF_SHARDING,
    **OF_PROCESS_GROUPS,
    **OF_BUILDS,
    **OF_DEEPSPEED,
    **OF_LIGHTNING,
    **OF_FRAMEWORKS,
    **OF_MPIRUN,
    **OF_GPUS,
    **OF_MPI,
    **OF_FORTRAN,
    **OF_MODELS_AND_DATA,
    **OF_LIMITS,
    **OF_C_AND_CPP,
    **OF_ARGUMENTS,
    **OF_PROCESSES_AND_FILES,
    **OF_ANY_PROGRAM,
}
# These errors only sum up. Each has the table that is tried first, on the lines before it.
_SUMMARIES = {
    r"Error building extension|'ninja', '-v'|has no attribute 'ds_opt_adam'|Command '\['\S*(gcc|cc)'": OF_BUILDS,
    r"device-side assert|CU(BLAS|DNN)_STATUS_": OF_KERNELS,
    r"^-{74}$|^\*\*\* |MPI_ERR_(INTERN|OTHER|UNKNOWN)|Fatal error in \w*(_Init|MPI_)": OF_MPIRUN,
    r"MPI_ERR_OTHER": OF_MPI_IO,
    r"unhandled cuda error|ncclUnhandledCudaError|unhandled system error|ncclSystemError": OF_NCCLS_KERNELS,
    r"Pin memory thread exited|DataLoader worker .*exited unexpectedly|unable to open shared memory": OF_LIMITS,
}
_LINES_BEFORE = 120
# Open MPI wraps its paragraphs, and puts them between rules.
_A_PARAGRAPH = re.compile(r"^-{74}\n(.*?)\n-{74}$", re.MULTILINE | re.DOTALL)


def advice_for(error: str, output: str = "") -> tuple[str, str] | None:
    """The line that fits, and the fix. `output` is all that is known of what led up to the error."""
    earlier = "\n".join(output.split("\n")[-_LINES_BEFORE:])
    tables = [table for pattern, table in _SUMMARIES.items() if re.search(pattern, error, re.MULTILINE)]
    return next(filter(None, (_first(table, earlier) for table in tables)), None) or _first(ADVICE, error)


def _first(table: Mapping[str, str], text: str) -> tuple[str, str] | None:
    text = _A_PARAGRAPH.sub(lambda found: " ".join(found[1].split()), text)
    for pattern, fix in table.items():
        if found := re.search(f"^.*(?:{pattern}).*", text, re.MULTILINE):
            return re.sub(r"\s*\n\s*", " ", found[0].strip())[:300], fix
    return None
