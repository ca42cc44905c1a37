"""Errors of MPI's calls and of mpi4py."""

CALLED_ABORT = "The program itself called MPI_Abort. Its reason is in that rank's output before this."
LEFT_WITHOUT_FINALIZE = (
    "It left without MPI_Finalize. Look for why it stopped early, and call that on every path to the end."
)
OF_MPI_IO = {
    r"mca_sharedfp_sm_file_open: Error, unable to open file": (
        "Open MPI could not make the file's helper in its temporary folder. If many files were opened before, it has "
        "leaked descriptors: close each, raise `ulimit -n` or upgrade it. OMPI_MCA_sharedfp=^sm goes without."
    ),
    r"MPI_ERR_(FILE|IO|AMODE|ACCESS|NO_SUCH_FILE|BAD_FILE|READ_ONLY)|ADIOI_Set_lock|mca_sharedfp_\w+: Error": (
        "MPI-IO needs one path on a shared volume that supports locks, and the same mode on every rank. Pass "
        "MODE_CREATE for a new file, and COMM_SELF for one that is a rank's own. Under Open MPI, "
        "OMPI_MCA_io=^ompio tries the other component, ROMIO."
    ),
}
OF_MPI = {
    r"/msgpickle\.pxi\nTypeError.*(__init__|__new__)\(\) (takes|missing)": (
        "What was sent cannot be unpickled: its class, often an exception's, needs arguments that pickle does not "
        "keep. Give it a __reduce__, or send plain values."
    ),
    r"/msgpickle\.pxi\n.*(UnpicklingError|EOFError)": (
        "A lower-case call got bytes that are no whole pickle. Pair send with recv and Send with Recv, make "
        "collectives in the same order on every rank, and keep each isend's request until it is done."
    ),
    r"\.pxi\n.*(buffer|Object) is (not writable|read-only)|buffer source array is read-only": (
        "MPI receives into this buffer, and it cannot be written. Pass a bytearray or a copy of the array."
    ),
    r"\.pxi\n.*require gradient|Can't export tensors that require gradient": (
        "MPI cannot take a tensor that tracks gradients. Pass tensor.detach()."
    ),
    r"with non-native byte order|KeyError: '[<>=][a-zA-Z]{1,2}'": (
        "The array has a marked byte order, as those read from FITS or HDF5 files may. Convert it with astype to a "
        "native type, or upgrade mpi4py."
    ),
    r"not compiled with any support|buffer is not CPU-accessible": (
        "This MPI cannot use GPU memory. Copy the data to the host, or use a CUDA-aware build."
    ),
    r"MPI_ERR_(PORT|NAME|SERVICE)\b": (
        "The two sides do not share a name server, as those of two mpiruns do not. Start both in one job, and pass "
        "the port's name exactly."
    ),
    r"MPI_ERR_UNSUPPORTED_OPERATION|MPI function that is not supported in|/MPI\.src/\S+\n.*NotImplementedError"
    r"|Function MPI\w+ not implemented": (
        "This MPI, or this transport, lacks that function. Use a newer MPI and build mpi4py against it, or use an "
        "older call."
    ),
    r"h5py was built without MPI|parallel mode requires MPI enabled netcdf": (
        "This build has no parallel I/O. Install one that was built against the image's MPI, or write from one rank."
    ),
    r"only one MPI process available|mpi4py/futures/\S+\n.*max_workers must be greater": (
        "A pool needs at least two ranks in one world. Ask for more, and start them with the mpirun of the MPI that "
        "mpi4py was built with."
    ),
    r"Pickle' object attribute .* is read-only": (
        "Since mpi4py 3, choose the pickler with MPI.pickle.__init__(dumps, loads)."
    ),
    r"pickle 'mpi4py\.MPI\.|cannot serialize (object|.*Comm|'mpi4py\.MPI\.)": (
        "A communicator, window or request means nothing in another process. Leave it out of what is pickled, and "
        "make it there."
    ),
    r"BrokenExecutor": (
        "The pool's workers could not start, or their initializer failed. Put the script's work under `if __name__ "
        '== "__main__"`, and run it with python -m mpi4py.futures.'
    ),
    r"MPI routine.* before init\w+ or after finaliz": (
        "Call MPI_Init first, which mpi4py does on import unless mpi4py.rc.initialize is off. If it came at the end, "
        "as from a destructor, free MPI's objects before MPI_Finalize, and finalize only once."
    ),
    r"before MPI_INIT was invoked|MPI routine.* before init": (
        "Call MPI_Init first. mpi4py does so on the first import of MPI, unless mpi4py.rc.initialize is off by "
        "then, as some library may have made it."
    ),
    r"after MPI_FINALIZE was invoked|MPI routine.* after finaliz"
    r"|MPI_FINALIZE was invoked (multiple|before)|after MPI_FINALIZE has been": (
        "It called MPI before MPI_Init or after MPI_Finalize, as a destructor at exit may. mpi4py does both by "
        "itself, on import and at exit. Free MPI's objects before the end, and finalize only once."
    ),
    r"exiting improperly|without calling \"?finalize": (
        "A rank left without calling MPI_Finalize. Call it on every path to the end, or look for why that rank "
        "stopped early."
    ),
    r"MPI_ERR_(COUNT|ARG)\b|Invalid count|Negative count|(too large|does not fit).* '?int\b"
    r"|serializ\w+ a bytes object larger than|bigger than supported by|Negative size passed to PyBytes"
    r"|message: negative (count|displacement)|length \S+ larger than (2147483647|\{INT_MAX)": (
        "A count or another argument is invalid. Counts and displacements are 32-bit, so send over 2**31 elements, or "
        "a pickle of over 2 GiB, in pieces or with mpi4py.util.pkl5."
    ),
    r"MPI_ERR_TAG|Invalid tag": "A tag must lie between 0 and MPI_TAG_UB, and ANY_TAG is only for receiving.",
    r"MPI_ERR_(COMM|GROUP)\b|(Invalid|Null) communicator": (
        "The communicator was never set, is null or was freed. Ranks that Split or Create leave out get COMM_NULL, and "
        "must not use it. A program that was compiled with another MPI's headers gets this too: rebuild it."
    ),
    r"MPI_ERR_(TYPE|OP)\b|Invalid (datatype|MPI_Op)|cannot map '[^O]\w*' to MPI datatype"
    r"|mismatch in send and receive MPI datatypes|Datatype has not been committed": (
        "MPI does not take this datatype, or this operation on it. Commit derived types, cast types such as float16, "
        "and give both buffers the same one. Logical operations are not defined for floats or Fortran's MPI_INTEGER."
    ),
    r"MPI_ERR_BUFFER|must not be aliased|memcpy argument memory ranges overlap|Invalid buffer pointer"
    r"|Insufficient space in Bsend": (
        "The buffer is invalid. To send and receive in one, use MPI_IN_PLACE; Bsend needs an attached buffer that is "
        "large enough."
    ),
    r"MPI_ERR_(DIMS|TOPOLOGY)|smaller than the size of the Cartesian|Cannot partition nodes as": (
        "The grid does not fit the number of ranks, or the communicator has no topology. Take the dimensions from "
        "MPI_Dims_create, and use the communicator that Cart_create returns."
    ),
    r"MPI_ERR_RMA_ATTACH": (
        "A dynamic window takes only so many regions, which must not overlap. Detach those that are done with, or "
        "raise OMPI_MCA_osc_rdma_max_attach."
    ),
    r"MPI_ERR_(WIN|RMA_\w+|SIZE|DISP|BASE|ASSERT|LOCKTYPE)|Wrong synchronization of RMA": (
        "A window could not be made, or was used beyond its size, which is in bytes, or outside its Fence or Lock. If "
        "making it fails, no one-sided component suits the network: try OMPI_MCA_osc=ucx, or pt2pt in Open MPI 4, "
        "with mpi4py.rc.thread_level='serialized'. A shared window needs ranks of one node."
    ),
    r"displacements of filetype must be": "A file view's displacements must not go backwards. Sort them.",
    **OF_MPI_IO,
    r"MPI_ERR_INTERN|Too many communicators": (
        "If it ran for a while, MPI may have run out of communicators, windows or requests. Free those that are no "
        "longer needed."
    ),
    r"dlpack: buffer is not contiguous": (
        "The tensor's strides are not those of a plain array, which an old mpi4py also finds where a dimension has "
        "size 1. Pass tensor.contiguous().view(-1), or upgrade mpi4py."
    ),
    r"not (C-)?contiguous": (
        "MPI takes only contiguous buffers, which a column or a slice with a step is not. Copy it with "
        "numpy.ascontiguousarray, or describe it with a derived datatype."
    ),
    r"expecting \d+ items, got|cannot infer count|mismatch in send count|buffer length \d+ is not a multiple"
    r"|mismatch in receive count": (
        "The data does not divide among the ranks. scatter takes exactly one item for each, and uneven parts need "
        "Scatterv or Gatherv with counts."
    ),
    r"KeyError: 'T\{|cannot map 'T\{": (
        "mpi4py infers no datatype for a structured array. Make and commit one with "
        "mpi4py.util.dtlib.from_numpy_dtype, or send it as MPI.BYTE."
    ),
    r"expecting buffer or list/tuple|/(asbuffer|msgbuffer)\.pxi\n(TypeError|KeyError)": (
        "mpi4py's capitalised methods take buffers of numbers, such as numpy arrays, which the receivers must have "
        "allocated too. Send other objects with the lower-case ones. GPU arrays need mpi4py 3.1 and a CUDA-aware MPI."
    ),
    r"cannot load MPI library": (
        "mpi4py's wheel has no MPI of its own. Install one in the image, or name its library in MPI4PY_LIBMPI."
    ),
    r"MPI_INIT_THREAD\) more than once|(?i:MPI_Init\w* (twice|more than once))|/MPI\.pyx\n.*MPI_ERR_OTHER": (
        "MPI was started twice. Importing mpi4py.MPI does it, so drop the other call, or ask MPI_Initialized first."
    ),
    r"MPI_ERR_REQUEST|Invalid MPI_Request": (
        "The request is uninitialised, finished or freed. Wait only on those that were started, and set the rest to "
        "MPI_REQUEST_NULL."
    ),
    r"message sizes do not match across processes": (
        "The ranks gave one collective different counts, or are in different collectives. Threads that make them at "
        "once need a communicator each."
    ),
    r"MPI_ERR_NOT_SAME": (
        "The ranks gave a collective call arguments that must be the same and are not, or made their calls in "
        "different orders."
    ),
    r"MPI_ERR_(KEYVAL|INFO\w*)\b": (
        "An attribute's key or an info object is invalid, too long or freed. Info's keys and values are short texts."
    ),
    r"MPI_ERR_(PROC_FAILED|PROC_ABORTED|REVOKED)|Communication error with rank": (
        "A peer has died or cannot be reached. Look for its own error, and for a firewall between the workers."
    ),
    r"MPI_ERR_IN_STATUS": (
        "One of the requests failed, and its status says how. Most often a receive's buffer is smaller than the "
        "message, as when ranks give one collective different counts."
    ),
    r"MPI_ERR_SPAWN": (
        "There is no free slot for the new processes, or their program is missing. Start fewer ranks than slots, or "
        "allow oversubscription."
    ),
    r"MPI process group does not support|/distributed_c10d\.py\n.*map::at": (
        "torch's MPI backend lacks this operation or type, such as half precision. Use float32 and one GPU for each "
        "rank, or NCCL."
    ),
    r"MPI_ABORT was invoked|application called MPI_Abort": CALLED_ABORT,
    r"error occurred in MPI_Init|Fatal error in \w*_Init|It looks like \w+ failed for some reason": (
        "MPI could not start. Most often the program was built with another MPI than the one that runs it, or an "
        "--mca option or MPI variable is from another cluster. `mpilaunch check` tries it alone."
    ),
    r"error polling (HP|LP) CQ|btl_openib\S* .*[Ee]rror": (
        "Open MPI's old openib transport has failed. Leave it out with OMPI_MCA_btl=^openib, and use UCX for RDMA."
    ),
}
