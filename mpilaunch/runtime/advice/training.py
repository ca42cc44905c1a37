"""Errors of DDP, of sharded models, and of models and their data."""

OF_DDP = {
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
OF_SHARDING = {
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
OF_MODELS_AND_DATA = {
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
