"""Fixes that replace a cause's usual one, by where its error was raised.

Each pattern is tried on the whole traceback and the error, and a dot takes in line ends. The first that fits wins.
"""

_OF_GPU_MEMORY = {
    r"torch/serialization\.py": (
        "torch.load puts tensors on the GPU that they were saved from, so every rank fills that one. Pass "
        "map_location='cpu'."
    ),
    r"in (evaluation_loop|nested_concat)\n": (
        "The Trainer keeps all the evaluation's logits on the GPU. Set eval_accumulation_steps, or reduce them with "
        "preprocess_logits_for_metrics."
    ),
    r"in (_?all_gather_object|_object_to_tensor|broadcast_object_list|barrier|set_device)\n": (
        "This call needs little memory, so the GPU was full already. Unless each rank calls "
        "torch.cuda.set_device(LOCAL_RANK) first, all use GPU 0. Else another process holds its memory."
    ),
    r"fsdp/\S+\", line \d+, in \w*(state_dict|unshard_params)|_zero3_consolidated": (
        "Saving gathers the whole model on a GPU. Offload it to the CPU and keep it on rank 0 only, or save a "
        "sharded checkpoint."
    ),
    r"in _apply\n|in _load_state_dict_into_meta_model\n": (
        "The weights alone do not fit, or several ranks load them onto one GPU. Use the GPU of LOCAL_RANK. DDP and "
        "ZeRO 1 and 2 keep a whole copy on each: shard with FSDP or ZeRO-3 before moving the model, or load it in "
        "16 bits."
    ),
    r"in (_init_group|initialize_optimizer_states|_multi_tensor_adamw?)\n": (
        "Its memory ran out on the optimizer's state, which a smaller batch does not shrink. Shard or offload that "
        "with ZeRO or FSDP, or train fewer parameters. Check that each rank uses the GPU of its LOCAL_RANK."
    ),
    r"NCCL WARN": (
        "NCCL needs GPU memory of its own, outside torch's cache. Leave some free with a smaller batch, make the "
        "first collective early, and check that each rank uses the GPU of its LOCAL_RANK."
    ),
    r"tensorflow|RESOURCE_EXHAUSTED": (
        "TensorFlow and JAX take most of each GPU that they see. Show each rank only that of its local rank, and "
        "let its memory grow on demand. Then lower the batch size."
    ),
}
_OF_MODULES = {
    r"No module named '(torch|transformers|deepspeed|accelerate|lightning|pytorch_lightning|numpy|torchvision"
    r"|pydantic)\.[\w.]+'(?!;)": (
        "The package is there, but its version lacks this module. Install the version that the caller was written "
        "for, or upgrade the caller."
    ),
    r"is not a package": "A file of yours has the name of that package, and hides it. Rename the file.",
    r"No module named .(pkg_resources|distutils).": (
        "Newer versions of Python and setuptools have dropped this module. Upgrade the package that imports it, or "
        "install setuptools<81."
    ),
    r"No module named .(fused_\w+|amp_C|\w+_cuda).": (
        "The package was installed without its compiled extension. Reinstall it with its CUDA extensions, in an "
        "image that has the toolkit."
    ),
    r"in (find_class|_load)\n.*No module named": (
        "A pickle names the module that its class was in when it was saved. Make that importable here, or save only "
        "a state_dict."
    ),
}
_OF_LIBRARIES = {
    r"libmpi\w*\.so": (
        "It was built for an MPI that the loader does not find: libmpi.so.12 is MPICH's or Intel's, and "
        "libmpi.so.40 is Open MPI's. Install that one or add it to LD_LIBRARY_PATH, or rebuild for the MPI at hand."
    ),
    r"torch_extensions/\S+\.so: cannot": (
        "An extension's build failed, and the compiler's error is before this, perhaps on another rank. Fix that "
        "and clear the cache of torch_extensions, or prebuild it."
    ),
    r"lib(cudart|cublas\w*|cudnn\w*|cusparse\w*|curand|nvrtc|nccl)\.so": (
        "It was built for another version of CUDA than the image has. Install a build for the image's CUDA, or that "
        "library, and add its folder to LD_LIBRARY_PATH."
    ),
}
_OF_A_MEETING = {
    r"in (new_group|_new_group_with_tag|init_device_mesh)\n": (
        "Every rank must call new_group for every group, with the same ranks and in the same order, even for those "
        "that it is not in."
    ),
    r"RendezvousTimeoutError": (
        "Fewer nodes came than --nnodes asks for, or they differ in --rdzv-id or --rdzv-endpoint. Run torchrun with "
        "--per-node, and leave those options out."
    ),
}
_OF_A_LOST_PEER = {
    r"RendezvousConnectionError": (
        "torchrun cannot reach the store at --rdzv-endpoint. The node that hosts it has ended, or none recognises "
        "that address as its own. Run torchrun with --per-node, and leave the rendezvous options out."
    ),
}
_OF_A_MISMATCH = {
    r"DDP expects same model|in this process with sizes": (
        "The ranks built different models, as when a size comes from each rank's own data or a random choice. Build "
        "the same one on all. If a rank seems to have 0 parameters, it was late or in another collective."
    ),
}
_OF_A_FAILURE = {
    r"\[[\w.]*local_rank\]\n[^\n]*\n?IndexError": (
        "It has fewer devices in that list than there are ranks on its worker. Set the program's devices, as in "
        "Lightning's Trainer, to the job's slots."
    ),
    r"in (spawn|start_processes)\n.*ProcessRaisedException.*takes \d+ positional argument": (
        "torch.multiprocessing.spawn passes the process's index first, and then `args`. Give the function that "
        "parameter."
    ),
    r"in load_from_checkpoint\n.*missing \d+ required": (
        "The checkpoint lacks the model's arguments. Call save_hyperparameters() in __init__, or pass them to "
        "load_from_checkpoint."
    ),
    r"(distributed|deepspeed)/\S*checkpoint\S*\", .*No such file.*(\.metadata|\.distcp)": (
        "A distributed checkpoint is a folder with a file from each rank, and .metadata, which rank 0 writes last. "
        "Save it from every rank to a shared volume, and let the save finish."
    ),
    r"in (_rotate_checkpoints|_save_checkpoint)\n.*FileNotFoundError.*checkpoint-\d+": (
        "Several ranks rename or delete one checkpoint, or each worker has its own folder. On a shared volume set "
        "save_on_each_node=False, and without one True."
    ),
    r"triton/\S+\", .*(FileNotFoundError|JSONDecodeError|Stale file handle)": (
        "Ranks share Triton's cache, and race for its files. Give each worker a local TRITON_CACHE_DIR."
    ),
}
BY_CODE = {
    "gpu-out-of-memory": _OF_GPU_MEMORY,
    "missing-module": _OF_MODULES,
    "missing-library": _OF_LIBRARIES,
    "rendezvous-failed": _OF_A_MEETING,
    "mismatched-collective": _OF_A_MISMATCH,
    "lost-peer": _OF_A_LOST_PEER,
    "rank-failed": _OF_A_FAILURE,
}
# Of a segmentation fault, by the MPI call's name and then the frames that Open MPI prints.
CRASHES = {
    r"^MPI_Init": (
        "MPI crashed as it started. Most often the program was built with another MPI than the one that it loads, or "
        "a transport does not suit the node: try OMPI_MCA_pml=ob1."
    ),
    r"^MPI_Finalize.*(opal_convertor|_request_progress)": (
        "A transfer was still under way at the end, and its buffer had been freed. Keep each request and its buffer, "
        "and wait for it: freeing a request does not finish it."
    ),
    r"^MPI_Finalize": (
        "Wait for every request, and free windows and close files before the end. If that is done, a transport may "
        "be at fault: try OMPI_MCA_pml=ob1."
    ),
    r"": (
        "Most likely a buffer is shorter than its count, was freed before a non-blocking call was waited for, "
        "or is GPU memory, which needs a CUDA-aware MPI."
    ),
}
