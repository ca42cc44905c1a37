"""Errors of DeepSpeed, Accelerate, Transformers, Lightning and Horovod."""

OF_FRAMEWORKS = {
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
