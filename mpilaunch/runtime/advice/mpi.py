"""Errors of MPI, of its transports and of mpi4py."""

OF_MPI = {
    r"requested component was not found": (
        "Open MPI lacks a component that an --mca option or an OMPI_MCA_ variable asks for. Drop the setting, or "
        "use a build that has it."
    ),
    r"No components were able to be opened|PML \w+ cannot be selected": (
        "An --mca option or a variable such as OMPI_MCA_pml forces a component that cannot work here, as UCX may "
        "not. Drop it."
    ),
    r"unable to reach each other|MPI_ERR_UNREACH": (
        "The --mca settings leave no transport between some ranks. Drop them, or include self and tcp."
    ),
    r"(before MPI_INIT was|after MPI_FINALIZE was) invoked|MPI routine.* (before init|after finaliz)": (
        "It called MPI before MPI_Init or after MPI_Finalize. mpi4py does both by itself, on import and at exit."
    ),
    r"exiting improperly|without calling \"?finalize": "A rank left without calling MPI_Finalize.",
    r"MPI_ERR_(COUNT|ARG)\b|Invalid count|Negative count|(too large|does not fit).* 'int'": (
        "A count or another argument is invalid. Counts are 32-bit, so send over 2**31 elements in pieces, or with "
        "mpi4py.util.pkl5."
    ),
    r"MPI_ERR_TAG|Invalid tag": "A tag must lie between 0 and MPI_TAG_UB, and ANY_TAG is only for receiving.",
    r"MPI_ERR_(COMM|GROUP)\b|(Invalid|Null) communicator": (
        "The communicator is null or was freed. Ranks that Split or Create leave out get COMM_NULL, and must not "
        "use it."
    ),
    r"MPI_ERR_(TYPE|OP)\b|Invalid (datatype|MPI_Op)": (
        "MPI does not take this datatype, or this operation on it. Commit derived types, and cast types such as "
        "float16."
    ),
    r"MPI_ERR_BUFFER|must not be aliased": (
        "The buffer is invalid. To send and receive in one, use MPI_IN_PLACE; Bsend needs an attached buffer that "
        "is large enough."
    ),
    r"MPI_ERR_(DIMS|TOPOLOGY)": "The grid does not fit the number of ranks. Take its dimensions from MPI_Dims_create.",
    r"MPI_ERR_(WIN|RMA_\w+)": (
        "A window could not be made, or was used beyond its size, which is in bytes, or outside its Fence or Lock."
    ),
    r"MPI_ERR_(FILE|IO|AMODE|ACCESS|NO_SUCH_FILE|BAD_FILE)": (
        "MPI-IO needs one path on a shared volume, and the same mode on every rank."
    ),
    r"MPI_ERR_INTERN|Too many communicators": (
        "If it ran for a while, MPI may have run out of communicators, windows or requests. Free those that are no "
        "longer needed."
    ),
    r"not (C-)?contiguous": "MPI takes only contiguous buffers. Copy it with numpy.ascontiguousarray.",
    r"expecting \d+ items, got|cannot infer count|mismatch in send count": (
        "The data does not divide among the ranks. scatter takes exactly one item for each, and uneven parts need "
        "Scatterv or Gatherv with counts."
    ),
    r"expecting buffer or list/tuple|cannot infer datatype|/(asbuffer|msgbuffer)\.pxi\n(TypeError|KeyError)": (
        "mpi4py's capitalised methods take buffers of numbers, such as numpy arrays. Send other objects with the "
        "lower-case ones."
    ),
    r"cannot load MPI library": (
        "mpi4py's wheel has no MPI of its own. Install one in the image, or name its library in MPI4PY_LIBMPI."
    ),
    r"MPI_INIT_THREAD\) more than once|(?i:MPI_Init\w* (twice|more than once))|/MPI\.pyx\n.*MPI_ERR_OTHER": (
        "MPI was started twice. Importing mpi4py.MPI does it, so drop the other call, or ask MPI_Initialized first."
    ),
    r"MPI_ERR_REQUEST": (
        "The request is uninitialised, finished or freed. Wait only on those that were started, and set the rest to "
        "MPI_REQUEST_NULL."
    ),
    r"MPI_ERR_IN_STATUS": (
        "One of the requests failed, and its status says how. Most often a receive's buffer is smaller than the "
        "message."
    ),
    r"MPI_ERR_SPAWN": (
        "There is no free slot for the new processes, or their program is missing. Start fewer ranks than slots, or "
        "allow oversubscription."
    ),
    r"does not support recursive calls": (
        "A rank ran mpirun. Run the program directly, or the driver with --on-launcher."
    ),
    r"Read -1, expected \d+, errno ?= ?1\b": (
        "The container forbids copying between processes. Set OMPI_MCA_smsc=^cma, or in Open MPI 4 "
        "OMPI_MCA_btl_vader_single_copy_mechanism=none."
    ),
    r"unexpected process identifier|failed to TCP connect|Unable to find reachable pairing": (
        "MPI tried a wrong network interface. Leave btl_tcp_if_include as it is given, or name one that reaches the "
        "peers."
    ),
    r"OFI (call )?\w+(\(\))? failed": (
        "libfabric may have chosen a wrong provider or interface. Set FI_PROVIDER=tcp, and FI_TCP_IFACE to the "
        "pod's own."
    ),
    r"UCX +ERROR": "UCX failed. Unset UCX_TLS and UCX_NET_DEVICES, or go without it: OMPI_MCA_pml=ob1.",
    r"MPI_ABORT was invoked|application called MPI_Abort": (
        "The program itself called MPI_Abort. Its reason is in that rank's output before this."
    ),
    r"error occurred in MPI_Init|Fatal error in \w*_Init": (
        "MPI could not start. Drop --mca options and MPI variables from other clusters. `mpilaunch check` tries it "
        "alone."
    ),
}
