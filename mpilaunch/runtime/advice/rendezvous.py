"""Errors of torch's process groups and launchers."""

OF_PROCESS_GROUPS = {
    r"dist_url=.?auto.* not supported": (
        "`auto` is a port on each machine's own loopback. Give all --dist-url tcp://$MASTER_ADDR:$MASTER_PORT, and "
        "each --machine-rank $NODE_RANK."
    ),
    r"invalid (input|output) tensor list|requires a single-element (in|out)put list|Incorrect (in|out)put list size"
    r"|Tensor list input to scatter/gather must match": (
        "The list must have exactly one tensor for each rank of the group. Size it by get_world_size(group)."
    ),
    r"(output|input) tensor (size )?must be (equal to|the same size as) (world_size|output size)"
    r"|Split sizes doesn't match total dim 0|dim 0 does not divide equally|Number of tensor splits not equal": (
        "The whole must be the sum of the ranks' parts. Pad it to a multiple of the group's size, or give split "
        "sizes that match what each peer sends."
    ),
    r"[Dd]efault process group (has not been|is not) initialized": (
        "Call init_process_group before this, in every process, and destroy_process_group only after the last use. "
        "A framework such as Lightning calls it late: ask for the rank in setup() or a later hook, or read RANK. "
        "A script may skip it for lack of an option, such as --launcher pytorch, or --local_rank: torchrun sets the "
        "variable LOCAL_RANK instead."
    ),
    r"initialize the default process group twice": (
        "Something, such as a framework, has called init_process_group already. Call it once, or only if not "
        "dist.is_initialized()."
    ),
    r"environment variable \w+ expected, but not set|KeyError: '(LOCAL_RANK|RANK|WORLD_SIZE)'"
    r"|DeepSpeed requires the LOCAL_RANK": (
        "No launcher gave this process its rank. With --per-node, start it with torchrun; or drop --per-node and "
        "--no-torch-env. A program that spawns its own processes must set RANK and WORLD_SIZE in each, or pass them "
        "to init_process_group. The worker's own number is in NODE_RANK."
    ),
    r"doesn't have \w+ built in|NCCL is only supported with GPUs": (
        "This torch or this pod cannot use that backend. Use gloo on CPUs, and nccl with --gpus and a CUDA build. "
        "The mpi backend needs a torch built from source."
    ),
    r"No backend type associated with device type|Tensors must be CUDA|input tensor to be on GPU"
    r"|passed to \S+ were not on the": (
        "The tensor is on a device that the backend does not serve. For NCCL move it to the rank's GPU, or use gloo "
        "for tensors on the CPU."
    ),
    r"[Tt]ensors? must be contiguous": "Call .contiguous() on the tensor before the collective.",
    r"(Gloo|NCCL|gloo|nccl|Backend \w+) does not support|Cannot use ReduceOp\.\w+ with|only implemented for GLOO"
    r"|no support for _\w+ in Gloo|unsupported device type": (
        "This backend lacks that operation. Use another backend, or build the operation from all_reduce or all_gather."
    ),
    r"ProcessGroupGloo::\w+: invalid tensor size .*expected \((.+)\), got \(1, \1\)": (
        "Gloo takes the ranks' parts only concatenated along the first dimension, and not stacked. Gather into that "
        "shape, and view it afterwards."
    ),
    r"ProcessGroupGloo::\w+: invalid tensor (size|type)|tensor (operands|list).* must have the same"
    r"|All tensor operands to scatter/gather must": (
        "Every tensor of this collective must have the same shape and type. Pad them to one size, or use "
        "all_gather_object."
    ),
    r"group's world size should be less|new group's rank should be within|Rank \d+ is out of range": (
        "The group names ranks that do not exist in this job. Start as many as the program's layout is for, or derive "
        "that from the world size. new_group takes global ranks, as a list of ints and not a tensor."
    ),
    r"is not part of group": (
        "Sub-groups, `src` and `dst` take global ranks, which must exist in this job. Every rank must call new_group "
        "with the same list of ints, not a tensor, and only members may use the group. get_global_rank converts a "
        "rank within one."
    ),
    r"(rank|world size)( parameter)? missing": (
        "Only env:// reads RANK and WORLD_SIZE, so leave init_method out, or pass rank= and world_size=. A value of -1 "
        "counts as none, and is the usual default of a --local_rank that no launcher has given."
    ),
    r"port number( parameter)? missing|No rendezvous handler for": (
        "This init_method is incomplete or mistyped. It must begin with tcp:// or file://, with no quotes in the value "
        "itself. Or leave it out: the default, env://, finds all that it needs."
    ),
    r"gather_list`* must (NOT )?be specified|scatter_list`* must": (
        "Only the root rank passes the list. The others pass None."
    ),
    r"Invalid function argument.*Expected parameter": (
        "Collectives take tensors. Wrap a number in one, or use all_gather_object or broadcast_object_list."
    ),
    r"Invalid scalar type|not supported for NCCL process group|Unsupported data type for NCCL": (
        "The backend does not take tensors of this dtype. Cast it, as to float32 or uint8, for the collective."
    ),
    r"rank should not be the same as the rank of the current": (
        "A rank cannot send to itself. Check the peer's number, and that the job has enough ranks."
    ),
    r"allocate more than 1EB|Storage size calculation overflowed"
    r"|Trying to create tensor with negative dimension -\d{6}": (
        "It read nonsense as a size, as when an object collective meets another rank's different call. Make the "
        "same calls in the same order, after torch.cuda.set_device(LOCAL_RANK)."
    ),
    r"distributed_c10d\.py\n.*(Ran out of input|invalid load key|UnpicklingError)": (
        "An object collective got another call's data. Every rank must make the same calls in the same order, and "
        "with NCCL call torch.cuda.set_device(LOCAL_RANK) first."
    ),
    r"Invalid process group specified"
    r"|is not (registered|initialized in the world group map)(, please create|\. Please init)"
    r"|Could not resolve the process group registered": (
        "The group was destroyed, or this rank is not in it. Use groups only on their members and before "
        "destroy_process_group, and make them anew after a restart."
    ),
    r"NCCL communicator was aborted": (
        "An earlier collective timed out or failed, and that ended the communicator. Look for the first error on "
        "any rank. If one is only slow, raise the timeout of init_process_group."
    ),
    r"Tensors? (found on device|must be on distinct GPU)|Expecting (all tensors on the same device|one tensor only)"
    r"|but backend constrained to": (
        "A collective takes tensors on this rank's one GPU. Call torch.cuda.set_device(LOCAL_RANK), and create them "
        "there."
    ),
    r"Cannot specify both init_method and store|must be (positive|non-negative) if using store": (
        "With a store, give init_process_group the rank and the size, and no init_method. Or give it neither, and "
        "it reads them from the environment."
    ),
    r"Invalid backend: |Unknown backend type|Unknown c10d backend": (
        "torch does not know this backend. Use gloo or nccl, or import the package that registers it first."
    ),
    r"use_libuv was requested": "This torch was built without libuv. Set USE_LIBUV=0, or pass use_libuv=False.",
    r"RendezvousClosedError": (
        "Another node has already ended this rendezvous, because it failed or finished. Look at that node's error, "
        "and give each run its own --rdzv-id."
    ),
    r"(value:|invalid literal for int.*:) '?\d+\(x\d+\)": (
        "Slurm packs its counts for each node into a list, such as 2(x4). Use SLURM_NTASKS_PER_NODE, which "
        "--ntasks-per-node sets, or SLURM_GPUS_ON_NODE."
    ),
    r"SignalException: Process \d+ got sig|Received \d+ death signal": (
        "The launcher was told to stop from outside: by a closed terminal if the signal is 1, and by an eviction, a "
        "time limit or a deletion if it is 15. nohup does not shield torchrun, so run it as the job's command or in "
        "tmux, and set `retries`."
    ),
    r"RPC has not been initialized|RPC is already initialized": (
        "Call init_rpc once in every process before any remote call, and rpc.shutdown() on all of them at the end."
    ),
    r"RPC ran for more than": (
        "The remote call took longer than its timeout. Raise rpc_timeout, and num_worker_threads if calls wait for "
        "each other."
    ),
    r"TensorPipe RPC backend only supports CPU tensors": (
        "RPC sends GPU tensors only with a device map. Call set_device_map in the backend's options, or move them "
        "to the CPU."
    ),
    r"Unknown destination worker|RPC name \S+ is not unique": (
        "Each process needs its own name in init_rpc, and callers must use exactly those names."
    ),
    r"WARN .*[Ss]ocket creation failed ?: Address family not supported": (
        "NCCL has found no interface with an address that it can use. Name one in NCCL_SOCKET_IFNAME, and leave "
        "NCCL_SOCKET_FAMILY unset."
    ),
    r"ss1\.ss_family == ss2\.ss_family|Address family not supported": (
        "Some ranks use IPv4 and others IPv6, or the pod lacks the one that was asked for. Leave GLOO_SOCKET_IFNAME "
        "and MASTER_ADDR as they are given."
    ),
    r"invalid literal for int\(\).*'(GPU|MIG)-": (
        "CUDA_VISIBLE_DEVICES holds the GPUs' UUIDs, and the program expects numbers. Choose the GPU by LOCAL_RANK, "
        "or unset the variable in the pod."
    ),
    r"server socket has failed to (bind|listen).*Permission denied": (
        "Only root may listen on a port below 1024. Use MASTER_PORT as it is given."
    ),
    r"Unable to unpickle data from other workers": (
        "The ranks are in different collectives, as after one has skipped a batch for lack of memory. Keep them in "
        "step."
    ),
    r"unsupported gloo device": (
        "This build of torch has no transport for Gloo, or GLOO_DEVICE_TRANSPORT names one that it lacks. Unset that, "
        "or install another version."
    ),
    r"tensorpipe/(common/ibv|transport/ibv|channel/cuda_gdr|common/socket)": (
        "TensorPipe chose a transport that does not work here. Give init_rpc _transports=['uv'] and "
        "_channels=['basic'] in its options."
    ),
    r"ECONNREFUSED|EHOSTUNREACH": (
        "A peer of RPC gave an address that cannot be reached, or has ended. Leave TP_SOCKET_IFNAME and "
        "GLOO_SOCKET_IFNAME as they are given, or name the interface that joins the workers."
    ),
    r"Invalid rank \d+, rank should be in the interval": (
        "The sampler got a rank that is not below its num_replicas. Leave both out, or give it the global rank and "
        "the world size."
    ),
    r"Stop_waiting response is expected|Ping failed, invalid value returned|nonce == returnedNonce": (
        "Something other than this job's store answers at that port, such as another job's or a proxy. Use "
        "MASTER_ADDR and MASTER_PORT as they are given, and one version of torch on all."
    ),
    r"Port could not be cast.* '[\da-f]*:[\da-f:]*\d'": (
        "An IPv6 address in a URL needs square brackets, as in tcp://[ADDRESS]:PORT. Or leave init_method out."
    ),
    r"of the rendezvous endpoint .* must be|port must (have value from|be 0-)|Port (out of range|could not be cast)": (
        "The address is malformed or the port is not a valid number, as when a variable is unset or holds a list of "
        "nodes, or a placeholder was left in. Leave the rendezvous options out, and MASTER_ADDR and MASTER_PORT as "
        "they are given."
    ),
    r"Application timeout caused pair closure|successfully reached monitoredBarrier, but received": (
        "An earlier collective timed out, since a rank was slow or never made that call. Make the same calls on all, "
        "or raise the timeout of init_process_group."
    ),
    r"gloo/\S+ (writev|read)\b.*Bad address": (
        "Gloo's send and recv take only tensors on the CPU. Copy them there, or use NCCL."
    ),
    r"jax\.distributed\.initialize\(\) must be called before|must be configured at program startup"
    r"|devices cannot be modified after being init": (
        "The framework had started its devices already. Make this call, or create the strategy, before anything else "
        "uses it."
    ),
    r"gloo/context\.cc:\d+\] rank < size": (
        "A process joined with a rank that is not below its world size. Give init_process_group RANK and WORLD_SIZE "
        "as they are set, or neither."
    ),
}
