"""Errors of DeepSpeed, Accelerate, Transformers, Lightning and Horovod."""

OF_FRAMEWORKS = {
    r"has no attribute 'ds_opt_adam'": (
        "DeepSpeed's CPU Adam was not built, and the reason is before this. Install a compiler, ninja and the CUDA "
        "toolkit of torch's version, or prebuild it with DS_BUILD_CPU_ADAM=1."
    ),
    r"/deepspeed/.*\n.*(TypeError.*'str'|'auto')": (
        "DeepSpeed's config has a text where a number belongs. Write it without quotes. Only the Transformers and "
        'Accelerate integrations fill in "auto".'
    ),
    r"torch\.Size\(\[0\]\)|'weight' must be 2-D|weight should have at least three dim|mat2 must be a matrix": (
        "A parameter looks empty or flat, as it does where ZeRO-3 or FSDP has sharded it. Go through the wrapper's "
        "forward(), or gather it first, with GatheredParameters or summon_full_params."
    ),
    r"lightning/.*/data\.py\n.*(TypeError|Misconfiguration)|sampler in your DataLoader which does not provide"
    r"|can't inject a \(distributed\) sampler|tried to re-instantiate your custom batch sampler": (
        "Lightning rebuilds a loader and its sampler to make them distributed. If yours already is, set "
        "use_distributed_sampler=False."
    ),
    r"Check batch related parameters": (
        "train_batch_size must be the micro batch size x the accumulation steps x the number of ranks. Leave it out "
        "of the config."
    ),
    r"loss scale already at minimum": (
        "The gradients overflow in fp16 at any scale, as is usual for a model that was trained in bf16. Use bf16, "
        "or lower the learning rate and look for NaN in the data."
    ),
    r"Ninja is required|Error building extension|CUDA_HOME (does not exist|environment)|Unable to JIT load"
    r"|Failed to find C compiler|No working C\+\+ compiler|No such file or directory: '\S*nvcc'|'which', 'c\+\+'": (
        "An extension is compiled at run time. Install ninja, a recent compiler and the CUDA toolkit of torch's "
        "version, or prebuild it. The compiler's own error is before this."
    ),
    r"disagreement (between|on list)|Cannot apply desired operation due to shape mismatches": (
        "The ranks took different paths, or have tensors of different shapes. Each must run the same modules, and "
        "pad before a gather, as with pad_across_processes."
    ),
    r"Either train_batch_size or|requires you to pass at least one of training or evaluation"
    r"|has `None` as batch size": (
        "DeepSpeed does not know the batch size. Set train_micro_batch_size_per_gpu to a number, or prepare a "
        "loader that has a batch_size."
    ),
    r"Expected a string path to an existing deepspeed config|path to a DeepSpeed config but the path does not": (
        "The config file is not at that path on this worker, or is no valid JSON. Ship it with --code, or give an "
        "absolute path on a volume."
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
    r"AcceleratorState has already been initialized|AcceleratorState. object has no attribute": (
        "Accelerate's state is one for the process. Create one Accelerator, before any TrainingArguments, or use the "
        "Trainer's."
    ),
    r"Unsupported types \(.*\) passed to|Can only concatenate tensors|only find the batch size of tensors"
    r"|can't use batches of different size with": (
        "Accelerate gathers and dispatches only tensors, and of one shape. Use gather_object for texts and numbers, "
        "or pad them. For an iterable data set, set dispatch_batches=False."
    ),
    r"could not find the monitored key|Early stopping conditioned on metric|ReduceLROnPlateau conditioned on metric": (
        "Nothing was logged under that name before the callback ran. Log it with self.log on every rank, and check "
        "that validation runs."
    ),
    r"does not seem to reference any FSDP parameters": (
        "Create the optimizer after the model is wrapped, from self.trainer.model.parameters()."
    ),
    r"IsADirectoryError.*\.ckpt": (
        "A sharded checkpoint is a folder. Resume with the same strategy, or convert it to one file first."
    ),
    r"DeepSpeed requires --deepspeed_config|we were given deepspeed configs in": (
        "deepspeed.initialize takes its config exactly once: as `config`, or through the argument --deepspeed_config."
    ),
    r"CPUAdam param is on": (
        "DeepSpeedCPUAdam works only with offload_optimizer on the CPU. Turn that on, or use FusedAdam or torch's Adam."
    ),
    r"incompatible with pipeline parallelism|Only train_batch\(\) is accessible": (
        "A PipelineModule works with ZeRO stage 0 or 1, and is run with train_batch() or eval_batch(), not "
        "forward() and backward()."
    ),
    r"MoE (is )?not supported with (ZeRO )?Stage 3|None of the param groups are marked as MoE": (
        "DeepSpeed's MoE layers need ZeRO stage 2 or lower, and parameter groups from "
        "split_params_into_different_moe_groups_for_optimizer."
    ),
    r"fp16 (modes )?cannot be (simultaneously )?enabled|Amp and ZeRO are not|Cannot enable both amp"
    r"|At most one of fp16 and bf16": (
        "Two kinds of mixed precision are on. Keep one, and the same one in the config file and in the arguments."
    ),
    r"Mismatch in local rank setting|!= OMPI_COMM_WORLD_LOCAL_RANK": (
        "The script's local_rank differs from the launcher's. Default it to -1, or read it from LOCAL_RANK."
    ),
    r"Unable to find 'latest' file|DeepSpeed was unable to load the checkpoint|\[deepspeed\] failed to resume"
    r"|Can't find a valid checkpoint at|No valid checkpoint found in output|can't find \S+ files in directory": (
        "The folder is no whole checkpoint on this worker. Name the one that the save made, with its `latest` file "
        "and every rank's shard, on a volume that all workers share. The weights alone do not resume a run."
    ),
    r"/deepspeed/runtime/state_dict_factory\.py\nAssertionError": (
        "DeepSpeed found no files for this layout. Resume with the same ZeRO stage and as many ranks, from a volume "
        "that all workers share."
    ),
    r"stage3_gather_16bit_weights_on_model_save": (
        "Under ZeRO-3 each rank has only shards. Set stage3_gather_16bit_weights_on_model_save to true, or join a "
        "checkpoint with zero_to_fp32.py."
    ),
    r"DeepSpeed backend not set|Distributed backend is not initialized|/deepspeed/comm/comm\.py\n.*'NoneType'": (
        "DeepSpeed's own communication has not been started. Call deepspeed.init_distributed() first, even if "
        "torch's group exists."
    ),
    r"Using hostfile at .* not reachable|Hostfile (is empty|contains)|not found in hostfile"
    r"|launcher 'pdsh' not installed|no extra nodes available via hostfile": (
        "DeepSpeed's launcher tried to reach the nodes itself. Run it with --per-node and without a hostfile, or "
        "run the script with plain python."
    ),
    r"no GPU resources available|No slot '\S+' specified on host": (
        "The launcher sees fewer GPUs than it was told to use. A pod's are numbered from 0: ask for them with "
        "--gpus, and drop --include."
    ),
    r"/deepspeed/runtime/\S+\n.*expected a non-empty list of Tensors"
    r"|/deepspeed/runtime/zero/\S+\n.*list index out of range": (
        "Most often one of the optimizer's parameter groups has nothing to train, as when its layers are frozen. "
        "Leave out empty groups and frozen parameters."
    ),
    r"cannot specify an? (optimizer|scheduler) in the config file and in"
    r"|can only specify `accelerate.utils.DummyScheduler`|cannot create a `Dummy"
    r"|Either specify a scheduler in the config": (
        "The optimizer and the scheduler each come from DeepSpeed's config or from the code, not both. Pass "
        "DummyOptim and DummyScheduler for exactly those that the config names."
    ),
    r"must initialize the accelerate state|properly initialize your accelerator"
    r"|must be initialized before calling this function|PartialState` object has no attribute": (
        "Accelerate's state does not exist yet, or was reset. Create the Accelerator, or a PartialState, before its "
        "logger or helpers are used, in each process."
    ),
    r"Using RTX \d+ series doesn't support": (
        "These GPUs have no peer-to-peer traffic. Set NCCL_P2P_DISABLE=1 and NCCL_IB_DISABLE=1."
    ),
    r"needs to be a round multiple of the number of proc": (
        "With split_batches, the loader's batch is divided among the ranks. Make it a multiple of their number, or "
        "turn that off."
    ),
    r"model and the optimizer parameters are not on the same device|optimizer must be passed together with its model"
    r"|optimizer couldn't be switched to its sharded": (
        "The optimizer holds parameters that wrapping replaces. Pass it to prepare() together with its model, and "
        "change no parameter after creating it."
    ),
    r"Checkpoint directory .* already exists": (
        "Accelerate numbers its checkpoints from 0 again after a restart. Set the project configuration's "
        "iteration, or save to another folder."
    ),
    r"CUDA has been initialized before|`Accelerator` should only be initialized inside": (
        "notebook_launcher forks, so nothing may touch CUDA or make an Accelerator before it. In a job, call the "
        "function directly: each rank is already a process."
    ),
    r"Using fsdp only works in distributed|you must call `\.launch\(\)`": (
        "The process has not joined a group. Run it with several ranks, and with Fabric call launch() first."
    ),
    r"model did not return a loss from": (
        "The batch has no labels under the name that the model expects. Add `labels`, or a collator that makes "
        "them, or override compute_loss."
    ),
    r"No columns in the dataset match|The batch received was empty|Invalid key: \d+ is out of bounds for size 0": (
        "The Trainer drops the columns that forward() does not name, and a wrapper can hide those names. Tokenize "
        "the data first, or set remove_unused_columns=False."
    ),
    r"max_steps (has to be specified|must be set to a positive)": (
        "A streamed data set has no length, so the Trainer cannot count its steps. Set max_steps."
    ),
    r"`metric_for_best_model` training argument is set|KeyError: 'eval_\w+'": (
        "Evaluation did not give that metric. Return it from compute_metrics. For eval_loss the batches need "
        "labels, and a wrapped model needs label_names."
    ),
    r"Some specified arguments are not used by the HfArgumentParser|Some keys are not used by the HfArgumentParser": (
        "The installed Transformers does not know these options, as after a renaming. Use its names, or install the "
        "version that they were written for."
    ),
    r"cannot perform fine-tuning on purely quantized|is not supported for `?[48]-bit": (
        "Quantized weights can be neither trained nor moved. Load them on the rank's GPU with device_map={'': "
        "LOCAL_RANK}, and train adapters."
    ),
    r"tokenizer does not have a padding token|batch sizes > 1 if no padding token": (
        "Batches need padding, and this model has no token for it. Set the tokenizer's pad_token, as to its "
        "eos_token, and the config's pad_token_id."
    ),
    r"does not appear to have a file named|Repo id must (be in the form|use alphanumeric)"
    r"|is not a local folder and is not a valid model|Incorrect path_or_model_id": (
        "This worker has no whole model at that path, so it was taken for a name on the Hub. Put it on a shared "
        "volume, and load it only after the rank that saves it is done. A private model needs HF_TOKEN."
    ),
    r"Transformers does not recognize this architecture|did not match any variant of untagged enum": (
        "The model is newer than the installed transformers or tokenizers. Upgrade them."
    ),
    r"subprocesses has abruptly died during map": (
        "A process of map() was killed, most often for memory. Lower num_proc, and map on one rank first, under "
        "main_process_first()."
    ),
    r"FlashAttention only supports? (Ampere|fp16)": (
        "FlashAttention needs fp16 or bf16 on an Ampere GPU or newer. Load the model in such a type, or use "
        "attn_implementation='sdpa'."
    ),
    r"You set `(devices|num_nodes)=.* in Lightning|You set `--ntasks=": (
        "The Trainer's layout differs from the job's. Set num_nodes to the number of workers, and devices to the "
        "slots of each."
    ),
    r"Lightning attempted to launch new distributed processes": (
        "LOCAL_RANK is set, but Lightning was told to start the processes itself. Drop the cluster environment "
        "plugin, and let it take the job's ranks."
    ),
    r"not compatible with an interactive environment|twice on the same Trainer instance using a spawn": (
        "This strategy cannot start its processes here. Run a script with strategy='ddp'."
    ),
    r"returning `?None`? (in distributed|from your `training_step`)": (
        "A rank that skips a step leaves the others waiting for its gradients. Return a loss on every rank, if need "
        "be one multiplied by zero."
    ),
    r"`gradient_clip_algorithm='norm'` is currently not supported|do not support `clip_grad_value_`"
    r"|does not support clipping gradients by value|does not allow for gradient clipping": (
        "This strategy or optimizer cannot clip that way. Under FSDP call the wrapped model's clip_grad_norm_, "
        "under DeepSpeed clip by norm, and with a fused optimizer pass fused=False."
    ),
    r"only one optimizer is supported with DeepSpeed|only supports single optimizer": (
        "DeepSpeed takes one optimizer. Use parameter groups in one, or DDP or FSDP for several."
    ),
    r"Do not set `\w+` in the DeepSpeed config|Within the DeepSpeed config, do not set": (
        "Lightning fills this in. Take it out of DeepSpeed's config, and set accumulate_grad_batches in the Trainer."
    ),
    r"Automatic gradient \w+ is not supported for manual"
    r"|Training with multiple optimizers is only supported with manual": (
        "With several optimizers, set automatic_optimization to False, and step, clip and accumulate in "
        "training_step yourself."
    ),
    r"`val_check_interval` \(\d+\) must be less than": (
        "It counts each rank's batches, of which more ranks leave fewer. Lower it, or set "
        "check_val_every_n_epoch=None to count across epochs."
    ),
    r"but checkpoint contains only the model|KeyError: 'pytorch-lightning_version'": (
        "This file has only weights, so the Trainer cannot resume from it. Load them into the model, or resume from "
        "a checkpoint that was saved whole."
    ),
    r"You restored a checkpoint with current_epoch": (
        "The checkpoint is already past max_epochs, which counts from the first run. Raise it."
    ),
    r"ckpt_path=\"best\"\)` is set but|found no path for the best weights": (
        "This Trainer has saved no best checkpoint. Give it a ModelCheckpoint that monitors a logged metric, or "
        "pass the file's path."
    ),
    r"Support for `\w+_epoch_end` has been removed|`Trainer\.\w+` was (deprecated|removed)"
    r"|type object 'Trainer' has no attribute": (
        "The code was written for Lightning 1. Install pytorch-lightning<2, or port it: on_*_epoch_end hooks, and "
        "`devices` and `accelerator` for `gpus`."
    ),
    r"can not run on your system since the accelerator|GPUs requested but none are available"
    r"|only supported on CUDA GPUs": (
        "This pod has no such device, or torch is a CPU build. Ask for GPUs with --gpus, or set accelerator='cpu' "
        "with strategy='ddp'."
    ),
    r"Horovod has been shut down": (
        "Another rank failed or finished while this one still reduced. Look for its error, and give all ranks the "
        "same number of steps, or end with hvd.join()."
    ),
    r"Horovod has not been initialized": "Call hvd.init() first, in every process.",
    r"Horovod has not been built with|Extension horovod\.\w+ has not been built|HorovodVersionMismatchError": (
        "Horovod was built without this framework or MPI, or for another version. Reinstall it after them, with "
        "--no-cache-dir and HOROVOD_WITH_PYTORCH=1 or HOROVOD_WITH_TENSORFLOW=1."
    ),
    r"Mismatched (\w+ tensor shapes|data types|operations)": (
        "The ranks gave Horovod different tensors under one name. Build the same model on each, and make the same "
        "calls in the same order."
    ),
    r"Gradients were computed more than backward_passes_per_step": (
        "There were several backward passes for one step. Set backward_passes_per_step in DistributedOptimizer to "
        "their number."
    ),
    r"One or more tensors were submitted to be": (
        "Some ranks have not come to this reduction. Every rank must make each Horovod call, outside `if hvd.rank() "
        "== 0`, and run as many steps."
    ),
    r"Client Optimizer .* is not instantiated but": (
        "A scheduler object needs its optimizer object. Pass both to initialize, or name both in the config, or pass "
        "the scheduler as a function of the optimizer."
    ),
    r"add an explicit nodesplitter|No samples found in dataset; perhaps you have fewer shards": (
        "WebDataset must deal its shards out: pass nodesplitter=split_by_node or resampled=True, and have at least "
        "one shard for each loader worker of each rank."
    ),
}
