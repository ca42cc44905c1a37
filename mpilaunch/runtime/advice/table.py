"""What to do about errors whose own words mislead, or stop short of the fix. The cause stays `rank-failed`.

The first that fits wins. Each is tried on the innermost frame's line of the traceback, and on the error.
"""

from .frameworks import OF_FRAMEWORKS
from .gpus import OF_GPUS
from .mpi import OF_MPI
from .processes import OF_PROCESSES_AND_FILES
from .rendezvous import OF_PROCESS_GROUPS
from .training import OF_DDP, OF_MODELS_AND_DATA, OF_SHARDING

ADVICE = {
    **OF_DDP,
    **OF_SHARDING,
    **OF_PROCESS_GROUPS,
    **OF_FRAMEWORKS,
    **OF_GPUS,
    **OF_MPI,
    **OF_MODELS_AND_DATA,
    **OF_PROCESSES_AND_FILES,
}
