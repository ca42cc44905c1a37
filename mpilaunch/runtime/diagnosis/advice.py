"""What to do about errors whose own words mislead, or stop short of the fix. The cause stays `rank-failed`.

The first that fits wins. Each is tried on the innermost frame's line of the traceback, and on the error.
"""

_OF_DDP = {
    r"finished reduction in the prior iteration|parameters that were not used in producing": (
        "Some parameters take no part in the loss, so DDP waits for their gradients. Freeze or use them, or set "
        "find_unused_parameters=True."
    ),
    r"mark a variable ready only once": (
        "DDP got a gradient twice, as with reentrant gradient checkpointing, or two backward passes for one "
        "forward. Pass use_reentrant=False or static_graph=True, and drop find_unused_parameters."
    ),
    r"'(\w*DataParallel|DeepSpeedEngine)' object (has no attribute|is not)": (
        "The wrapper hides the model's own attributes. Reach them through model.module, or unwrap the model."
    ),
    r"key\(s\) in state_dict: \"(module|_orig_mod)\.": (
        "Only one of the checkpoint and the model has the wrapper's prefix `module.`. Save and load model.module's "
        "state, or strip the prefix from the keys."
    ),
    r"modified by an inplace operation": (
        "Make that operation out of place. If it fails only under DDP, the model has buffers, like BatchNorm's, and "
        "two forward passes for one backward: set broadcast_buffers=False."
    ),
    r"more than 1 value per channel": "A rank got a batch of one sample, which BatchNorm refuses. Set drop_last=True.",
    r"is not needed when a module doesn't have any parameter": "Do not wrap a frozen model in DDP.",
    r"to be on the same device|device_ids and output_device arguments|must have its parameters and buffers on device": (
        "Put the model and its inputs on the GPU of LOCAL_RANK, not on cuda:0, and give DDP only that one."
    ),
    r"Attempting to deserialize object on (a )?CUDA": "It was saved from another GPU. Load it with map_location='cpu'.",
    r"Target -?\d+ is out of bounds|t >= 0 && t < n_classes|index out of range in self": (
        "A label or token is beyond the model's number of classes or its vocabulary. Check that against the data."
    ),
    r"must have the same dtype|expected scalar type \w+ but found|Input type .* should be the same": (
        "The inputs and the weights differ in type or device. If a framework has made the model 16-bit, cast the "
        "inputs to that too, or use autocast."
    ),
    r"unscale FP16 gradients": "Mixed precision needs the trained weights in float32. Do not cast the model to half.",
}
_OF_PROCESS_GROUPS = {
    r"[Dd]efault process group (has not been|is not) initialized": (
        "Call init_process_group before this, in every process, and destroy_process_group only after the last use."
    ),
    r"initialize the default process group twice": (
        "Something, such as a framework, has called init_process_group already. Call it once, or only if not "
        "dist.is_initialized()."
    ),
    r"environment variable \w+ expected, but not set|KeyError: '(LOCAL_RANK|RANK|WORLD_SIZE)'": (
        "No launcher gave this process its rank. With --per-node, start it with torchrun; or drop --per-node and "
        "--no-torch-env."
    ),
    r"doesn't have \w+ built in|NCCL is only supported with GPUs": (
        "This torch or this pod cannot use that backend. Use gloo on CPUs, and nccl with --gpus and a CUDA build. "
        "The mpi backend needs a torch built from source."
    ),
    r"No backend type associated with device type|Tensors must be CUDA|input tensor to be on GPU": (
        "The tensor is on a device that the backend does not serve. For NCCL move it to the rank's GPU, or use gloo "
        "for tensors on the CPU."
    ),
    r"[Tt]ensors? must be contiguous": "Call .contiguous() on the tensor before the collective.",
    r"(Gloo|NCCL|gloo|nccl|Backend \w+) does not support|Cannot use ReduceOp\.\w+ with": (
        "This backend lacks that operation. Use another backend, or build the operation from all_reduce or all_gather."
    ),
    r"ProcessGroupGloo::\w+: invalid tensor (size|type)|tensor (operands|list).* must have the same": (
        "Every tensor of this collective must have the same shape and type. Pad them to one size, or use "
        "all_gather_object."
    ),
    r"is not part of group|group's world size should be less": (
        "Sub-groups and `src` take global ranks, and every rank must call new_group with the same list."
    ),
}
_OF_PROCESSES_AND_FILES = {
    r"re-initialize CUDA in forked|CUDA error: initialization error": (
        "CUDA does not survive a fork. Keep it out of the data set and out of the parent, or use the `spawn` start "
        "method."
    ),
    r"bootstrapping phase": 'Each spawned child runs the script again. Put its work under `if __name__ == "__main__"`.',
    r"[Cc]an(no|')t pickle|Can't get (local object|attribute)": (
        "What goes to another process is pickled, which lambdas, local functions and open handles cannot be. Define "
        "it at a module's top level, or create it in that process."
    ),
    r"daemonic processes are not allowed": "A pool's process may not have children. Use num_workers=0 in it.",
    r"items of ancdata|Too many open files": (
        "It ran out of file descriptors, of which each tensor from a data loader holds one. Raise `ulimit -n`, "
        "clone the tensors that you keep, or use the file_system sharing strategy."
    ),
    r"DataLoader worker .*(killed by signal|exited unexpectedly)": (
        "A loader's process died, for lack of memory or in the data set's code. num_workers=0 shows its own error."
    ),
    r"PytorchStreamReader failed|Ran out of input|pickle data was truncated|invalid load key|deserializing header": (
        "The file is incomplete or corrupt, as when ranks write it at once or read it too early. Let only rank 0 "
        "save it, and load it after a barrier."
    ),
    r"PytorchStreamWriter failed|unexpected pos \d+ vs": "torch.save could not write. Most often the disk is full.",
    r"FileExistsError|Directory not empty|[Uu]nable to lock file|database is locked": (
        "If ranks race for this path, let only rank 0 write and add a barrier, give each its own, or pass "
        "exist_ok=True."
    ),
    r"Permission denied|Read-only file system": (
        "Check the file's mode and the pod's `user`. Write under /tmp or on a volume, and point HOME and caches there."
    ),
    r"uid not found": "The image has no account for this user. Set the job's `user`, or the variable USER.",
    r"can't start new thread|pthread_create failed|[Tt]hread creation failed": (
        "It reached a limit on threads or processes. Lower OMP_NUM_THREADS and the number of data loader workers."
    ),
    r"\bMemoryError|bad_alloc|can't allocate memory|Cannot allocate memory|MPI_ERR_NO_MEM": (
        "It asked for more memory than it may have. Raise --memory, or hold less on each rank."
    ),
    r"undefined symbol|version `\w+_[\d.]+' not found|size changed, may indicate binary": (
        "It was built against another version of a library than it finds. Rebuild or reinstall it in this image, "
        "and check LD_LIBRARY_PATH."
    ),
    r"HTTPError|URLError|GatedRepoError|Max retries exceeded|couldn't connect to 'http": (
        "A download failed. Check its URL and token, and that pods may reach it. Fetch data once, to a volume, and "
        "not on every rank."
    ),
    r"Name or service not known|failure in name resolution|gai error": (
        "A host name does not resolve in this pod. Use MASTER_ADDR as it is given."
    ),
    r"double free|free\(\): invalid|malloc\(\): |corrupted (size|double)|stack smashing": (
        "Compiled code has damaged its memory, as by writing beyond a buffer. Check the counts that it passes, or "
        "run it under a sanitizer."
    ),
    r"error: (unrecognized arguments|the following arguments are required)": (
        "The script and its command line disagree. A launcher's options go before the script's name, and the "
        "script's after it."
    ),
}
_OF_GPUS = {
    r"device-side assert|illegal (memory access|instruction was)|misaligned address": (
        "A kernel failed, most often on an index or label that is out of range. CUDA_LAUNCH_BLOCKING=1 shows the line."
    ),
    r"no kernel image is available|invalid device function|named symbol not found": (
        "It was not built for this GPU's architecture. Use a newer image, or rebuild it for that compute capability."
    ),
    r"driver on your system is too old|library version mismatch|unsupported display driver": (
        "The node's driver does not fit the image's CUDA. Use an image with an older CUDA, or have the driver updated."
    ),
    r"system not yet initialized|nvls\.cc.*WARN|NVLS.*fail": (
        "The node's NVSwitch is not ready. Have its fabric manager restarted or the node rebooted. "
        "NCCL_NVLS_ENABLE=0 may get past it."
    ),
    r"peer access is not supported|peer mapping resources|p2p\.cc.*WARN|CUDA IPC": (
        "The GPUs cannot reach each other directly. Try NCCL_P2P_DISABLE=1. `mpilaunch check` tries each pair, and "
        "PCIe ACS is the usual cause."
    ),
    r"unspecified launch failure|busy or unavailable|CUDA unknown error|or a hardware error": (
        "If it is always this node, its GPU or driver is at fault, or another process holds the GPU. Run on another "
        "node."
    ),
    r"watchdog got stuck|[Hh]eartbeat monitor timed out": (
        "A CUDA call or the GIL held up NCCL's watchdog. If the rank is only slow, raise "
        "TORCH_NCCL_HEARTBEAT_TIMEOUT_SEC."
    ),
    r"(?i:connect(ion)? to \S+ failed)|No route to host|Network is unreachable|connectFullMesh failed": (
        "A peer cannot be reached at that address. Leave NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME unset, or name "
        "the right interface, and look for a firewall or network policy. `mpilaunch check` tries every link."
    ),
    r"WARN (NET/IB|Call to ibv_)": (
        "InfiniBand or RoCE failed. NCCL_IB_DISABLE=1 shows whether that is all; then check NCCL_IB_HCA, the GID "
        "index and the link."
    ),
    r"WARN Message truncated|[Mm]ismatch\w* NCCL version|wrong type \d+ != \d+": (
        "Ranks may have different versions of NCCL or different NCCL_ variables. Give them all the same."
    ),
    r"unhandled (system|cuda) error|nccl(InternalError|InvalidUsage)": (
        "NCCL gives its reason in a WARN line before this. If there is none, run with NCCL_DEBUG=WARN."
    ),
}
_OF_FRAMEWORKS = {
    r"/deepspeed/.*\n.*(TypeError.*'str'|'auto')": (
        "DeepSpeed's config has a text where a number belongs. Only the Transformers and Accelerate integrations "
        'fill in "auto".'
    ),
    r"torch\.Size\(\[0\]\)|'weight' must be 2-D": (
        "A parameter looks empty, as it does where ZeRO-3 or FSDP has sharded it. Gather it first, as with "
        "deepspeed.zero.GatheredParameters, or go through the wrapper."
    ),
    r"lightning/.*/data\.py\n.*(TypeError|Misconfiguration)": (
        "Lightning rebuilds a loader and its sampler to make them distributed. If yours already is, set "
        "use_distributed_sampler=False."
    ),
    r"Check batch related parameters": (
        "train_batch_size must be the micro batch size x the accumulation steps x the number of ranks. Leave it out "
        "of the config."
    ),
    r"loss scale already at minimum": "The gradients overflow in fp16. Use bf16, or lower the learning rate.",
    r"Ninja is required|Error building extension|CUDA_HOME (does not exist|environment)|CUDAMismatchException": (
        "An extension is compiled at run time. Install ninja, a compiler and the CUDA toolkit of torch's version, "
        "or prebuild it."
    ),
    r"disagreement (between|on list length)|Cannot apply desired operation due to shape mismatches": (
        "The ranks took different paths, or have tensors of different shapes. Each must run the same modules, and "
        "pad before a gather."
    ),
}
_OF_MPI = {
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
    r"MPI_ERR_(COUNT|ARG)\b|Invalid count|Negative count|(overflow|too large).* 'int'": (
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
    r"error occurred in MPI_Init|Fatal error in \w*_Init": (
        "MPI could not start. Drop --mca options and MPI variables from other clusters. `mpilaunch check` tries it "
        "alone."
    ),
}
ADVICE = {**_OF_DDP, **_OF_PROCESS_GROUPS, **_OF_FRAMEWORKS, **_OF_GPUS, **_OF_MPI, **_OF_PROCESSES_AND_FILES}
