"""Errors of torch's process groups and launchers."""

OF_PROCESS_GROUPS = {
    r"[Dd]efault process group (has not been|is not) initialized": (
        "Call init_process_group before this, in every process, and destroy_process_group only after the last use. "
        "A framework such as Lightning calls it late: ask for the rank in setup() or a later hook, or read RANK."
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
    r"(rank|world size|port number)( parameter)? missing|No rendezvous handler for": (
        "This init_method is incomplete or mistyped. Leave it out: the default, env://, finds all that it needs."
    ),
    r"gather_list`* must (NOT )?be specified|scatter_list`* must": (
        "Only the root rank passes the list. The others pass None."
    ),
    r"Invalid function argument.*Expected parameter": (
        "Collectives take tensors. Wrap a number in one, or use all_gather_object or broadcast_object_list."
    ),
    r"Invalid scalar type|not supported for NCCL process group": (
        "The backend does not take tensors of this dtype. Cast it, as to float32 or uint8, for the collective."
    ),
    r"rank should not be the same as the rank of the current": (
        "A rank cannot send to itself. Check the peer's number, and that the job has enough ranks."
    ),
    r"allocate more than 1EB|Storage size calculation overflowed": (
        "It read nonsense as a size, as when an object collective meets another rank's different call. Make the "
        "same calls in the same order, after torch.cuda.set_device(LOCAL_RANK)."
    ),
    r"distributed_c10d\.py\n.*(Ran out of input|invalid load key|UnpicklingError)": (
        "An object collective got another call's data. Every rank must make the same calls in the same order, and "
        "with NCCL call torch.cuda.set_device(LOCAL_RANK) first."
    ),
}
