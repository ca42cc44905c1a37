"""Errors of DDP, of sharded models, and of models and their data."""

OF_DDP = {
    r"expected scalar type Long but found|for argument #\d 'indices' to have one of|expected target dtype to be Long": (
        "Class labels and indices must be integers. Cast them with .long(), and keep them out of a cast of the "
        "whole batch."
    ),
    r"(dtype|scalar type|Input type).*\b[Dd]ouble|Found dtype Double": (
        "One tensor is float64, as those made from numpy arrays are. Cast it with .float()."
    ),
    r"finished reduction in the prior iteration|parameters that were not used in producing": (
        "Some parameters take no part in the loss, so DDP waits for their gradients. Freeze or use them, or set "
        "find_unused_parameters=True. A forward pass with no backward, as in evaluation or a skipped step, does the "
        "same unless it is under no_grad."
    ),
    r"mark a variable ready only once": (
        "DDP got a gradient twice, as with reentrant gradient checkpointing, or two backward passes for one "
        "forward. Pass use_reentrant=False or static_graph=True, and drop find_unused_parameters. A parameter that "
        "the loss uses outside the model's forward() does it too."
    ),
    r"'(\w*DataParallel|DeepSpeedEngine|OptimizedModule)' object (has no attribute|is not)": (
        "The wrapper hides the model's own attributes. Reach them through model.module, or unwrap the model."
    ),
    r"key\(s\) in state_dict: \"(module|_orig_mod|_forward_module)\.": (
        "Only one of the checkpoint and the model has a wrapper's prefix: the prefix `module.` is DDP's, and "
        "`_orig_mod.` is torch.compile's. Save and load the unwrapped model's state, or strip the prefix from the "
        "keys."
    ),
    r"modified by an inplace operation": (
        "A tensor changed between the forward and the backward pass. Make that operation out of place, and step no "
        "optimizer before the last backward. If it fails only under DDP, the model has buffers, like BatchNorm's, "
        "and two forward passes for one backward: set broadcast_buffers=False."
    ),
    r"more than 1 value per channel": (
        "A rank got a batch of one sample, which BatchNorm refuses. Set drop_last=True, and keep each rank's share "
        "of the batch above one."
    ),
    r"is not needed when a module doesn't have any parameter": (
        "It has no parameter that trains. Do not wrap a frozen model in DDP. Layers in a plain list or dict are not "
        "registered: keep them as attributes, or in an nn.ModuleList."
    ),
    r"device_ids and output_device arguments|must have its parameters and buffers on device"
    r"|input module must be on the same type of devices": (
        "Move the whole model to the GPU of LOCAL_RANK before wrapping it, and give DDP only that one. For a model "
        "on the CPU or on several GPUs, leave device_ids out."
    ),
    r"Attempting to deserialize object on (a )?CUDA": (
        "It was saved from a GPU that this process lacks. Load it with map_location='cpu'."
    ),
    r"Tensors of the same index must be on|exp_avg_sqs must have same|state_steps should not be CUDA": (
        "The optimizer's state differs from its parameters in device or type. Move and cast the model first, then "
        "create the optimizer, and then load its state, with map_location='cpu'."
    ),
    r"must have the same dtype|expected scalar type \w+ but found|Input type .* should be the same"
    r"|to have the same dtype, but got|Found dtype \w+ but expected": (
        "The inputs and the weights differ in type or device. If a framework has made the model 16-bit, cast the "
        "inputs to that too, or use autocast."
    ),
    r"unscale FP16 gradients": (
        "Mixed precision needs the trained weights in float32. Do not load or cast the model to half, or cast the "
        "trainable parameters back, as with LoRA. bf16 needs no scaler."
    ),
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
    r"(same device|different devices?)\b.*(cuda:\d.*cpu|cpu.*cuda:\d)|indices should be either on cpu"
    r"|Encountered different devices in metric|is on CPU, but expected (it|them) to be on GPU": (
        "One tensor stayed on the CPU. Move each input, and what forward() creates, to the model's device. Constants "
        "and metrics move with the model only as buffers or submodules, and an optimizer's state only if it is loaded "
        "after the move."
    ),
    r"to (be on|have) the same device|located on different GPUs": (
        "Put the model and its inputs on the GPU of LOCAL_RANK, not on cuda:0, and give DDP only that one. Load "
        "checkpoints with map_location, and drop device_map='auto' and DataParallel."
    ),
    r"Expected sparse gradient to be defined": (
        "find_unused_parameters does not cover sparse gradients, and such a parameter was unused in this step. Create "
        "the embedding with sparse=False, or use it in every step."
    ),
    r"No support for sparse tensors": (
        "DDP cannot take a sparse parameter or buffer. Keep its values in a dense one, and build the sparse tensor in "
        "forward()."
    ),
    r"does not support sparse gradients|Sparse tensors are not supported": (
        "Sparse gradients need a backend and an optimizer that take them. Create the embedding with sparse=False."
    ),
    r"Encountered gradient which is undefined, but still allreduced": (
        "The ranks used different parameters, or one was used outside forward(). Use each inside forward(), and set "
        "find_unused_parameters=True."
    ),
    r"expect_autograd_hooks_": (
        "static_graph=True clashes with no_sync() in the first step, as in gradient accumulation. Drop one of the two."
    ),
    r"incompatible with \.grad\(\)|Checkpointing is not compatible with \.grad": (
        "Reentrant checkpointing works only with a plain backward(). Pass use_reentrant=False."
    ),
    r"DDPOptimizer": (
        "torch.compile could not split the graph at DDP's buckets. Set torch._dynamo.config.optimize_ddp = False."
    ),
    r"unsupported operation: (some elements of the input|more than one element of the written-to)": (
        "A tensor that is written in place is a view that repeats its memory, as after expand(). DDP writes into "
        "every buffer when it syncs them. Register or pass a .clone() of it."
    ),
    r"Inference tensors cannot be saved|Inplace update to inference tensor|Inference tensors do not track": (
        "A tensor that was made under inference_mode, as in validation, is used in training. Use no_grad instead, "
        "in Lightning with Trainer(inference_mode=False), or clone the tensor."
    ),
    r"leaf Variable that requires grad is being used in an in-place|is a view and is being modified inplace": (
        "Autograd forbids this write in place. Write to a .clone(), or change parameters under no_grad."
    ),
    r"SyncBatchNormBackward returned an invalid gradient": (
        "convert_sync_batchnorm has replaced a subclass of BatchNorm that does more, such as reshaping. Leave those "
        "layers out of it."
    ),
    r"bucket_view\.(device|options)|Expected .* gradient type": (
        "The model was moved or cast after DDP had wrapped it. Do that first."
    ),
    r"at least one rank that exhausted inputs": (
        "The ranks have uneven numbers of batches, and Join was told to raise. Give all the same number, or catch "
        "this on every rank."
    ),
}
OF_SHARDING = {
    r"flatten tensors with uniform (dtype|`?requires_grad)|FSDP expects uniform \w+ (parameter )?dtype"
    r"|Requires uniform dtype across all gradients": (
        "FSDP joins a unit's parameters into one tensor. Cast the whole model to one dtype before wrapping it, and "
        "for a mix of frozen and trained parameters, as with LoRA, set use_orig_params=True."
    ),
    r"mixed torch\.Tensor and DTensor": (
        "A sharded parameter met a plain tensor. Call the sharded module itself, not its parts or its forward(), "
        "create the optimizer after sharding, and convert with full_tensor() or distribute_tensor(). Load a full "
        "checkpoint with set_model_state_dict."
    ),
    r"Could not find the transformer layer": (
        "The wrap policy names a layer class that this model lacks. Give the exact class name of its own blocks."
    ),
    r"_is_root` should not have been set|data is not allocated yet|Expects storage to be allocated"
    r"|out of bounds for storage of size 0|has already been lazily initialized": (
        "A part of an FSDP model was used outside the root's forward pass, where its weights are sharded, as by "
        "generate() or a call of a submodule. Call the root, or use summon_full_params."
    ),
    r"Cannot copy out of meta tensor|cannot be called on meta tensors|should be materialized from meta"
    r"|(parameters are|weight is) on the meta device": (
        "The weights are still on the meta device and hold no data. Give them storage with to_empty(), and then load "
        "or initialise them."
    ),
    r"Mesh should not be bigger|num_stages .* must divide|world.size \(\d+\) (must be|is not) divisible"
    r"|total_size \(\d+\) does not match|(heads|layers|hidden.size|experts).{0,30} (must|should) be divisible by": (
        "The parallel layout does not fit the number of ranks. Its sizes must multiply to workers x slots, and divide "
        "the model's heads and layers."
    ),
    r"not compatible with .*a `device_map`|can't train a model that has been loaded (with `device_map|in 8-bit)"
    r"|`DTensor` parameters, which is incompatible": (
        "device_map spreads one process's model over the GPUs, which conflicts with one rank for each. Drop it, or "
        "give each rank its own GPU with device_map={'': LOCAL_RANK}."
    ),
    r"Cannot flatten integer dtype|Only Tensors of floating point (and complex )?dtype can require grad": (
        "Quantized weights are integers, which can be neither trained nor sharded with the rest. Train only "
        "adapters, and for FSDP set bnb_4bit_quant_storage to the model's float type."
    ),
    r"FSDP needs a non-CPU|FSDP does not support CPU only": (
        "FullyShardedDataParallel needs a GPU. Ask for one with --gpus, or use fully_shard or DDP on CPUs."
    ),
    r"Inconsistent compute device and `device_id`|FSDP only supports single device"
    r"|CPU parameters or buffers when `sync_module_states|FSDP-managed module (unexpectedly|with parameter CPU)": (
        "FSDP moves the model itself. Call torch.cuda.set_device(LOCAL_RANK), pass that as device_id, and do not "
        "place the model with device_map or .to()."
    ),
    r"Cannot writeback when the \w+ shape changes|does not support changing the parameters": (
        "A parameter was replaced or resized after FSDP took it. Resize, tie and add adapters before wrapping, and "
        "keep tied weights in one unit."
    ),
    r"is shared with a parameter already managed|FSDP2 mapping failed": (
        "Tied weights, such as the embedding and the output layer, fell into different FSDP units. Shard them in "
        "one, as by leaving both to the root."
    ),
    r"FSDP assumes \S+ is in the state_dict": (
        "The model's structure changed after FSDP wrapped it, or only a part was asked for its state. Take "
        "state_dict() of the root, on every rank."
    ),
    r"DTensor does not support cross-mesh|computation across different mesh|have the same mesh": (
        "The tensors are on different device meshes, as in a fused optimizer or a gradient norm over all "
        "parameters. Group them by mesh, or pass foreach=False."
    ),
    r"does not have a sharding strategy registered|Sharding propagation failed|DynamicOutputShapeException": (
        "DTensor cannot do this operation with these placements. Redistribute to Replicate first, or do it on "
        "to_local() or full_tensor(). A sharded size must divide by the ranks."
    ),
    r"Attempted to access the data pointer on an invalid python storage|not supported for tensor subclasses": (
        "It used a sharded tensor as a plain one. Gather it first, on every rank, with full_tensor() or "
        "get_model_state_dict and full_state_dict=True."
    ),
    r"Size mismatch between saved": (
        "The checkpoint's tensor has another global shape than the one it is loaded into. Build the same model, and "
        "save and load through get_state_dict."
    ),
    r"Missing key in checkpoint state_dict: \S*optim|Missing optimizer state for parameter": (
        "An optimizer has state only for the parameters that got a gradient before the save. Save and load it "
        "through get_state_dict, and freeze those that never train."
    ),
    r"A CPU backend must be enabled": (
        "An asynchronous save talks over the CPU. Start the group with the backend 'cpu:gloo,cuda:nccl'."
    ),
    r"Failed to validate global plan": (
        "The ranks' shards do not make up whole tensors. All must save the same model, through the same process group."
    ),
    r"FSDP does not support deepcopy|cannot pickle '[\w.]*ProcessGroup": (
        "A wrapped model holds its process group, which cannot be copied or pickled. Save its state_dict(), and "
        "copy the model, as for an average of its weights, before wrapping it."
    ),
    r"AssertionError: metadata is None": (
        "The checkpoint has no .metadata, so its save never finished or rank 0 wrote to another disk. Resume from the "
        "last whole one, on a shared volume, and wait for an asynchronous save before exiting."
    ),
    r"expected to be in states? .*TrainingState|Expects `BACKWARD_PRE` or|The `grad_fn` is needed to access": (
        "FSDP's hooks ran out of order. Return every tensor that the loss needs from the root's forward(), do not "
        "train after an error in a step, and evaluate under no_grad, not inference_mode."
    ),
    r"doesn't support s\w*lar parameters": "Give each parameter at least one dimension, as the shape (1,).",
    r"found no DeviceMesh from dtensor args": (
        "A sharded tensor was given to a plain collective, as when a sharded state is loaded as a full one. Pass "
        "full_tensor() or to_local()."
    ),
    r"only accepts a 1D DeviceMesh": "Pass one dimension of the mesh, such as mesh['tp'].",
    r"Forward order differs across ranks": (
        "The ranks run different modules, each of which is a collective in FSDP. Run the same ones on all, or wrap "
        "the block that varies as one unit."
    ),
}
OF_MODELS_AND_DATA = {
    r"amp_foreach_non_finite_check_and_unscale\w*\" not implemented": (
        "The fp16 gradient scaler got bf16 gradients. Train a bf16 model with bf16 mixed precision, which needs no "
        "scaler."
    ),
    r"size mismatch for \S+: copying a param": (
        "The checkpoint is of a model with other sizes, such as another vocabulary or number of classes. Build the "
        "same model, or leave those keys out. If one side is flat, it was saved or loaded while sharded: gather the "
        "full state first."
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
    r"stack expects each tensor to be equal|element in list of batch should be|storage that is not resizable"
    r"|expected sequence of length \d+ at dim|Unable to create tensor, you should": (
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
    r"num_samples should be a positive integer|within local rank has zero length|Batch does not contain any data": (
        "The data set is empty on this rank. Check that its path is there on every worker, and that it has at least "
        "a batch for each rank."
    ),
    r"cannot pin '|device type for generator but found": (
        "A loader works on the CPU. Return CPU tensors from the data set, and do not make CUDA the default device."
    ),
    r"loss must be a scalar tensor": (
        "DeepSpeed says this also of a scalar that depends on nothing that trains. Look for frozen parameters, no_grad "
        "and detach. Else reduce the loss with mean()."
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
    r"No inf checks were recorded|Attempted (step|unscale_|update) but _scale is None": (
        "This optimizer's parameters got no scaled gradients. Create it after the model is moved, wrapped or "
        "reloaded, check that they train, and call backward through the scaler or the framework."
    ),
    r"unscale_\(\) has already been called": (
        "Gradients were unscaled twice in one step. Clip only once for each optimizer step: with accumulation, only "
        "when sync_gradients is true."
    ),
    r"not implemented for '(Half|BFloat16)'|unsupported ScalarType BFloat16|Type fp16 is not supported"
    r"|Type bf16 is not supported|doesn't support bf16|bf16 mixed precision requires"
    r"|CUBLAS_STATUS_NOT_SUPPORTED.*16BF|does not support bfloat16": (
        "This operation or device lacks that 16-bit type. Use float32 for it, bf16 for fp16 on a CPU, or fp16 for "
        "bf16 on GPUs before Ampere."
    ),
    r"cannot reshape tensor of 0 elements|input\.numel\(\) == 0|expects a non-empty TensorList"
    r"|need at least one array to": (
        "This rank got an empty batch or no results, as when there are fewer samples than ranks. Pad the data to a "
        "multiple of the ranks, or handle an empty share without skipping a collective."
    ),
    r"shapes cannot be multiplied|size of tensor a \(\d+\) must match|is invalid for input of size"
    r"|Sizes of tensors must match except|Expected input batch_size \(\d+\) to match": (
        "Two shapes do not fit. If it ran for a while, look for a smaller last batch or a longer sample, and else "
        "at the layer's sizes."
    ),
    r"grad can be implicitly created only for scalar|Tensor with \d+ elements cannot be converted to Scalar"
    r"|only one element tensors can be": (
        "The loss or value has several elements, as one for each sample or each rank after a gather. Take its "
        "mean() first."
    ),
    r"can't convert cuda\S* device type tensor to numpy|Can't call numpy\(\) on Tensor that requires grad": (
        "numpy takes only detached tensors on the CPU. Call .detach().cpu() first."
    ),
    r"Tried to step \S+ times": (
        "The scheduler was stepped more often than its total. Count the steps after the data is split among the "
        "ranks. One that Accelerate has prepared steps once for each rank."
    ),
    r"param 'initial_lr' is not specified": (
        "A scheduler with last_epoch set expects a resumed optimizer. Create it with the default, and load the "
        "state of both."
    ),
    r"'\w*Sampler' object has no attribute 'set_epoch'": (
        "Only a DistributedSampler has set_epoch. Give the loader one, or call it on the loader that the framework "
        "has prepared."
    ),
    r"DataLoader timed out after": (
        "A loader's worker gave no batch in time. It reads slowly, or hangs on a lock that it inherited by fork. "
        "Raise the loader's timeout, or try num_workers=0."
    ),
    r"Pin memory thread exited": (
        "The loader's pinning thread died, most often when its process ran out of open files or shared memory. Its "
        "own error is before this. pin_memory=False goes without it."
    ),
    r"option could only be specified in multiprocessing|persistent_workers option needs": (
        "prefetch_factor and persistent_workers need num_workers above 0. Drop them, or give the loader workers."
    ),
    r"(^|: )StopIteration$": (
        "An iterator ran out. Each rank has only its share of the batches, so count steps from that, or start the "
        "loader again. Under DataParallel, next(self.parameters()) does it too: use DDP."
    ),
    r"Only Tensors created explicitly by the user .* support the deepcopy": (
        "The model keeps a computed tensor, as weight_norm or a cached output does. Detach it, or copy the "
        "state_dict() instead."
    ),
    r"Cannot access accelerator device when none": (
        "This pod has no GPU. Ask for one with --gpus, or choose the CPU and gloo."
    ),
    r"batch_size should be a positive integer.*=0": (
        "The batch size has become 0, as when it is divided by more ranks than it has samples. Raise it."
    ),
    r"cannot be converted to type \S*Half without overflow": (
        "A constant, such as a mask's -1e9, does not fit in fp16. Take it from torch.finfo(dtype), or use bf16."
    ),
    r"image file is truncated|cannot identify image file": (
        "A file of the data set is damaged or half written. Find it, and remove or skip it on that rank without "
        "skipping the step."
    ),
    r"B-tree signature|MDB_(READERS_FULL|BAD_RSLOT)|Bad CRC-32 for file|Error -3 while decompressing": (
        "Processes most likely share a file that was opened before they were forked. Open it in each loader worker, "
        "on first use."
    ),
}
