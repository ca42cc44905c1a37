source: https://github.com/kubeflow/trainer/issues/2162
trouble: A fine-tuning job failed in its pods because TrainingArguments did not take one of the options that were sent to it.
answer: The option was renamed, and the image has another version of transformers than the one that the options were written for; use the same version, or the image's name for it.
says: 'version|renamed|\beval_strategy|(upgrade|downgrade|\bpin\b).{0,30}transformers'
needs: [transformers, accelerate]
job: {workers: 2, slots: 1, command: torchrun finetune.py options.json, time_limit: 150s}
files:
  options.json: |
    {"output_dir": "out", "num_train_epochs": 1, "evaluation_strategy": "no", "use_cpu": true}
  finetune.py: |
    import json, sys
    import transformers
    with open(sys.argv[1]) as f:
        options = transformers.TrainingArguments(**json.load(f))
    print("training for", options.num_train_epochs, "epochs")
