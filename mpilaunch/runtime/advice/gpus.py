"""Errors of CUDA and NCCL."""

OF_GPUS = {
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
    r"(?i:connect(ion)? to \S+ failed)|Call to connect|No route to host|Network is unreach|connectFullMesh failed": (
        "A peer cannot be reached at that address. Leave NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME unset, or name "
        "the right interface, and look for a firewall or network policy. `mpilaunch check` tries every link."
    ),
    r"WARN (NET/IB|Call to ibv_)": (
        "InfiniBand or RoCE failed. NCCL_IB_DISABLE=1 shows whether that is all; then check NCCL_IB_HCA, the GID "
        "index and the link."
    ),
    r"WARN .*[Mm]essage truncated|[Mm]ismatch\w* NCCL version|wrong type \d+ != \d+": (
        "The ranks disagree. Give them all the same sizes in each collective, the same NCCL_ variables and the same "
        "version of NCCL."
    ),
    r"Torch not compiled with CUDA|mixed precision requires a|But your machine only has|No supported gpu backend": (
        "It asks for more GPUs than this pod or this torch has. Use a CUDA build with --gpus, and count devices for "
        "each worker, not for the job. Or choose the CPU."
    ),
    r"CU(BLAS|DNN)_STATUS_(NOT_INITIALIZED|EXECUTION_FAILED|INTERNAL_ERROR)|unable to find an engine": (
        "Most often the GPU's memory is full, or an earlier kernel failed on an index: try a smaller batch and "
        "CUDA_LAUNCH_BLOCKING=1. Else LD_LIBRARY_PATH has another CUDA or cuDNN than torch's."
    ),
    r"Failed to initialize any NET plugin|WARN.* network \S+ not found": (
        "NCCL_NET or NCCL_NET_PLUGIN names a network that this pod lacks. Unset it, or give the pod the device and "
        "the plugin."
    ),
    r"[Nn]o algorithm/protocol .*available|Unrecognized element token": (
        "NCCL_ALGO or NCCL_PROTO rules out every way to do this collective, or is mistyped. Unset it."
    ),
    r"MNNVL .*is available but not": (
        "NVLink between nodes needs an IMEX channel in the pod. Have one set up, or set NCCL_MNNVL_ENABLE=0."
    ),
    r"Could not find real path of /sys|XML (topology file|Import)|Attribute \S+ of node \S+ not found": (
        "NCCL cannot read the machine's topology. The pod needs the real /sys, and NCCL_TOPO_FILE and "
        "NCCL_GRAPH_FILE must fit this node or be unset."
    ),
    r"nvml\w+(\(\))? failed|Failed to initialize NVML": (
        "The driver's NVML does not work in this pod. If nvidia-smi fails too, the driver was changed or the pod "
        "lost its devices: restart the pod or the node."
    ),
    r"unhandled (system|cuda) error|nccl(InternalError|InvalidUsage)": (
        "NCCL gives its reason in a WARN line before this. If there is none, run with NCCL_DEBUG=WARN. In a "
        "container, a system error is most often a small /dev/shm: raise --shm."
    ),
}
