"""One rank of the trial of MPI. The user's Python runs this text, with the folder of mpirun as its argument."""

import ctypes
import glob
import os
import sys
from typing import Any


def libmpi(folder: str) -> Any:
    nearby = [
        path for place in ("lib", "lib64", "lib/release") for path in glob.glob(f"{folder}/../{place}/libmpi.so.*")
    ]
    for name in [*nearby, "libmpi.so.40", "libmpi.so.12", "libmpich.so.12"]:
        try:
            return ctypes.CDLL(name, ctypes.RTLD_GLOBAL)
        except OSError:
            continue
    return None


def ranks_that_answer(folder: str) -> "int | None":
    try:
        from mpi4py import MPI
    except ModuleNotFoundError:
        library = libmpi(folder)
    else:
        return int(MPI.COMM_WORLD.allreduce(1))
    if not library:
        return None
    # Open MPI's handles are addresses, and those of MPICH's family are numbers.
    is_open_mpi, size = hasattr(library, "ompi_mpi_comm_world"), ctypes.c_int()
    world = ctypes.byref(ctypes.c_char.in_dll(library, "ompi_mpi_comm_world")) if is_open_mpi else 0x44000000
    library.MPI_Init(None, None)
    library.MPI_Comm_size(world, ctypes.byref(size))
    library.MPI_Barrier(world)
    library.MPI_Finalize()
    return size.value


if __name__ == "__main__":
    answered = ranks_that_answer(sys.argv[1])
    if answered not in (None, int(os.environ["WORLD_SIZE"])):
        sys.exit(f"RuntimeError: MPI formed a world of {answered}, so it is not the MPI of the image's mpirun")
    print("no library" if answered is None else "connected")
