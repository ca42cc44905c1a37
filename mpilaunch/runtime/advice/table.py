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
    r"training graph has changed in this iteration": (
        "static_graph=True needs the same parameters used in every step. Use find_unused_parameters=True instead."
    ),
    r"SyncBatchNorm (layers only work|expected input tensor to be on)": (
        "SyncBatchNorm runs only on GPUs. Move the model and its inputs there first, or keep plain BatchNorm on CPUs."
    ),
    r"Modules with uninitialized parameters|Attempted to use an uninitialized parameter": (
        "The model has lazy layers. Run one forward pass before wrapping it."
    ),
    r"Optimizer state has not been consolidated": (
        "Call consolidate_state_dict() on every rank before rank 0 saves a ZeroRedundancyOptimizer."
    ),
}
_OF_SHARDING = {
    r"flatten tensors with uniform (dtype|`requires_grad`)": (
        "FSDP joins a unit's parameters into one tensor. Cast the whole model to one dtype before wrapping it, and "
        "for a mix of frozen and trained parameters, as with LoRA, set use_orig_params=True."
    ),
    r"mixed torch\.Tensor and DTensor": (
        "A sharded parameter met a plain tensor. Call the sharded module itself, not its parts or its forward(), "
        "create the optimizer after sharding, and convert with full_tensor() or distribute_tensor()."
    ),
    r"Could not find the transformer layer class": (
        "The wrap policy names a layer class that this model lacks. Give the exact class name of its own blocks."
    ),
    r"_is_root` should not have been set|data is not allocated yet|out of bounds for storage of size 0": (
        "A part of an FSDP model was used outside the root's forward pass, where its weights are sharded. Call the "
        "root, or use summon_full_params."
    ),
    r"Cannot copy out of meta tensor|cannot be called on meta tensors": (
        "The weights are still on the meta device and hold no data. Give them storage with to_empty(), and then "
        "load or initialise them."
    ),
    r"Mesh should not be bigger|num_stages .* must divide": (
        "The parallel layout does not fit the number of ranks. Its sizes must multiply to workers x slots."
    ),
    r"used a DP world size of": (
        "A ZeRO checkpoint is split by the number of ranks. Resume with as many, or convert it to a universal "
        "checkpoint with ds_to_universal."
    ),
    r"no_sync context manager is incompatible": (
        "ZeRO 2 and 3 reduce in every backward pass. Drop no_sync, or Accelerate's accumulate(), and let DeepSpeed "
        "accumulate the gradients."
    ),
    r"has already been reduced": (
        "ZeRO got a parameter's gradient twice, as with reentrant checkpointing of shared layers. Pass "
        "use_reentrant=False."
    ),
    r"still have inflight params|'status': '(NOT_AVAILABLE|INFLIGHT)'": (
        "ZeRO-3 expects the same modules in the same order in each step and on each rank. Mark the blocks that "
        "vary, such as experts, with set_z3_leaf_modules, and pass synced_gpus=True to generate."
    ),
    r"zero stage \d requires an optimizer|'DummyOptim' object|'DeepSpeedZeRoOffload' object": (
        "DeepSpeed got no optimizer. Pass one to initialize or prepare, or name one in its config. Without one, "
        "only stages 0 and 3 work, for inference."
    ),
    r"ZeRO-Offload with a client provided optimizer|untested ZeRO Optimizer": (
        "Use DeepSpeed's own optimizer, DeepSpeedCPUAdam with offload. Or set zero_force_ds_cpu_optimizer to false "
        "and zero_allow_untested_optimizer to true."
    ),
    r"not compatible with .*a `device_map`|can't train a model that has been loaded (with `device_map|in 8-bit)": (
        "device_map spreads one process's model over the GPUs, which conflicts with one rank for each. Drop it, or "
        "give each rank its own GPU with device_map={'': LOCAL_RANK}."
    ),
}
_OF_MODELS_AND_DATA = {
    r"size mismatch for \S+: copying a param": (
        "The checkpoint is of a model with other sizes, such as another vocabulary or number of classes. Build the "
        "same model, or leave those keys out."
    ),
    r"(Missing|Unexpected) key(\(s\))? in (checkpoint )?state_dict": (
        "The checkpoint's names differ from the model's. Save and load with the same model and wrapping, and gather "
        "or convert a sharded checkpoint first."
    ),
    r"parameter group that doesn't match|different number of parameter groups": (
        "The optimizer was saved with other parameters. Build it, and freeze layers, as they were, or load only the "
        "model."
    ),
    r"Weights only load failed": (
        "Since torch 2.6, torch.load takes only tensors by default. For a file that you trust, pass "
        "weights_only=False, or allow its classes with add_safe_globals."
    ),
    r"Some tensors share memory|weights trying to be saved contained shared tensors": (
        "safetensors refuses tied weights. Use its save_model, or pass safe_serialization=False."
    ),
    r"stack expects each tensor to be equal|element in list of batch should be|storage that is not resizable": (
        "The samples of a batch differ in size. Pad or resize them, or give the loader a collate_fn."
    ),
    r"batch must contain tensors": (
        "A sample holds something that cannot be batched, such as None or an image. Convert it in the data set, or "
        "give the loader a collate_fn."
    ),
    r"option is mutually exclusive with": (
        "With a DistributedSampler, drop the loader's shuffle=True, and let the sampler shuffle. A batch_sampler "
        "replaces batch_size too."
    ),
    r"IterableDataset: expected unspecified|samplers?\.py\n.*has no len\(\)|data/distributed\.py\n.*has no len\(\)": (
        "An iterable data set has no length and takes no sampler. Shard it yourself, by rank and by loader worker."
    ),
    r"num_samples should be a positive integer": (
        "The data set is empty on this rank. Check that its path is there on every worker."
    ),
    r"cannot pin '|device type for generator but found": (
        "A loader works on the CPU. Return CPU tensors from the data set, and do not make CUDA the default device."
    ),
    r"does not require grad and does not have a grad_fn": (
        "The loss depends on nothing that trains. Look for frozen parameters, no_grad and detach. With gradient "
        "checkpointing on frozen inputs, pass use_reentrant=False or call enable_input_require_grads()."
    ),
    r"backward through the graph a second time": (
        "A tensor from an earlier backward pass is used again. Detach what you keep between steps, or add the "
        "losses and call backward once."
    ),
    r"optimizer got an empty parameter list": (
        "No parameter trains. Check what is frozen, and keep layers in a ModuleList, not a list."
    ),
    r"Recomputed values for the following tensors|different number of tensors was saved": (
        "Activation checkpointing ran the forward pass again and got other tensors. Turn caches off with "
        "use_cache=False, and keep the pass the same both times; under ZeRO-3 pass use_reentrant=True."
    ),
    r"No inf checks were recorded": (
        "This optimizer's parameters got no gradients. Create it after the model is moved, wrapped or reloaded, and "
        "check that they train."
    ),
    r"unscale_\(\) has already been called": (
        "Gradients were unscaled twice in one step. Clip only once for each optimizer step: with accumulation, only "
        "when sync_gradients is true."
    ),
    r"not implemented for '(Half|BFloat16)'|unsupported ScalarType BFloat16|Type fp16 is not supported": (
        "This operation or device lacks that 16-bit type. Use float32 for it, or bf16 for fp16 on a CPU."
    ),
    r"shapes cannot be multiplied|size of tensor a \(\d+\) must match|is invalid for input of size": (
        "Two shapes do not fit. If it ran for a while, look for a smaller last batch or a longer sample, and else "
        "at the layer's sizes."
    ),
}
_OF_PROCESS_GROUPS = {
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
    r"Cowardly refusing to serialize non-leaf": (
        "Detach a tensor before it goes to another process, and run no model in a loader's workers without no_grad."
    ),
    r"Parent directory .* does not exist": (
        "Create the folder first, on every worker that saves: each has its own files."
    ),
    r"Stale file handle|Device or resource busy: .*\.nfs|Text file busy": (
        "Another process changed or holds this file, as when ranks share a cache on a network volume. Give each "
        "worker its own, or let only one rank write."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "The image does not trust that server or proxy. Install its CA certificates, or set SSL_CERT_FILE."
    ),
    r"BdbQuit": "pdb has no terminal here. Call breakpoint(), to which `mpilaunch run` and `mpilaunch debug` attach.",
    r"EOF when reading a line|api_key not configured": (
        "It asked for input, and a job has no terminal. Give the answer or the token in an argument or a variable."
    ),
    r"invalid literal for int.*'tcp://": (
        "Kubernetes sets NAME_PORT to a URL for each Service, and the program reads that name. Set the variable "
        "yourself, or rename one."
    ),
    r"Exec format error|bad interpreter|\\r': (command not found|No such file)": (
        "The file cannot run here. A script needs a right #! line and Unix line ends, and a program must be built "
        "for the node's CPU."
    ),
    r"MKL_THREADING_LAYER=INTEL is incompatible|OMP: Error #15": (
        "Two OpenMP libraries clash. Set MKL_THREADING_LAYER=GNU, or install numpy and torch from one source."
    ),
    r"memory in static TLS block": "A library was loaded too late. Import its package first, or name it in LD_PRELOAD.",
    r"cannot import name '\w+' from .*-packages/|module '[\w.]+' has no attribute": (
        "The installed version is not the one that the caller was written for, or a file of yours has the package's "
        "name. Install versions that match."
    ),
    r"got an unexpected keyword argument": (
        "The caller and the function disagree. If either is a library's, install versions that match."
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
_OF_FRAMEWORKS = {
    r"/deepspeed/.*\n.*(TypeError.*'str'|'auto')": (
        "DeepSpeed's config has a text where a number belongs. Write it without quotes. Only the Transformers and "
        'Accelerate integrations fill in "auto".'
    ),
    r"torch\.Size\(\[0\]\)|'weight' must be 2-D|weight should have at least three dim|mat2 must be a matrix": (
        "A parameter looks empty or flat, as it does where ZeRO-3 or FSDP has sharded it. Go through the wrapper's "
        "forward(), or gather it first, with GatheredParameters or summon_full_params."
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
    r"Ninja is required|Error building extension|CUDA_HOME (does not exist|environment)|Installed CUDA version": (
        "An extension is compiled at run time. Install ninja, a compiler and the CUDA toolkit of torch's version, "
        "or prebuild it."
    ),
    r"disagreement (between|on list)|Cannot apply desired operation due to shape mismatches": (
        "The ranks took different paths, or have tensors of different shapes. Each must run the same modules, and "
        "pad before a gather."
    ),
    r"Either train_batch_size or|requires you to pass at least one of training or evaluation": (
        "DeepSpeed does not know the batch size. Set train_micro_batch_size_per_gpu to a number, or prepare a "
        "loader that has a batch_size."
    ),
    r"Expected a string path to an existing deepspeed config": (
        "The config file is not at that path on this worker. Ship it with --code, or give an absolute path on a volume."
    ),
    r"Extra inputs are not permitted|for DeepSpeed\w*Config": (
        "The config has a key or value that this version does not take. Check its spelling and section."
    ),
    r"DeepSpeed config values that mismatch": (
        'Set those values to "auto" in DeepSpeed\'s config, so that they come from the training arguments.'
    ),
    r"same `Accelerator\(\)` instance with multiple models": (
        "DeepSpeed takes one model for each engine. Wrap them in one module, or give each its own plugin."
    ),
    r"AcceleratorState has already been initialized|AcceleratorState` object has no attribute": (
        "Accelerate's state is one for the process. Create one Accelerator, before any TrainingArguments, or use "
        "the Trainer's."
    ),
    r"Unsupported types \(.*\) passed to|Can only concatenate tensors|only find the batch size of tensors": (
        "Accelerate gathers and dispatches only tensors. Use gather_object for texts and numbers, or set "
        "dispatch_batches=False."
    ),
    r"could not find the monitored key|Early stopping conditioned on metric": (
        "Nothing was logged under that name before the callback ran. Log it with self.log on every rank, and check "
        "that validation runs."
    ),
    r"does not seem to reference any FSDP parameters": (
        "Create the optimizer after the model is wrapped, from self.trainer.model.parameters()."
    ),
    r"IsADirectoryError.*\.ckpt": (
        "A sharded checkpoint is a folder. Resume with the same strategy, or convert it to one file first."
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
ADVICE = {
    **_OF_DDP,
    **_OF_SHARDING,
    **_OF_PROCESS_GROUPS,
    **_OF_FRAMEWORKS,
    **_OF_GPUS,
    **_OF_MPI,
    **_OF_MODELS_AND_DATA,
    **_OF_PROCESSES_AND_FILES,
}
