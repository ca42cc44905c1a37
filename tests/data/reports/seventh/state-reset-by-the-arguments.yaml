source: https://github.com/huggingface/accelerate/issues/2564
trouble: >-
  prepare failed because AcceleratorState had no attribute distributed_type.
answer: >-
  TrainingArguments, made after the Accelerator, resets the state that they share. Create the Accelerator after TrainingArguments,
  or use only one of them.
says: TrainingArguments|state.{0,40}(reset|cleared|wiped)|(reset|clear|wipe)s?\b.{0,40}state|(create|make|construct|build)\w*.{0,20}Accelerator\b.{0,30}(after|again|later)
replayed: true
job:
  workers: 2
  slots: 1
  command: python finetune.py
  time_limit: 150s
files:
  finetune.py: |
    import torch

    from libraries import Accelerator, TrainingArguments

    accelerator = Accelerator()
    arguments = TrainingArguments(output_dir="out")
    model = torch.nn.Linear(8, 2)
    model = accelerator.prepare(model)
  libraries.py: |
    """Stands in for Accelerate and Transformers."""
    import torch.distributed as dist


    class AcceleratorState:
        shared = {}

        def __init__(self):
            self.__dict__ = self.shared


    class Accelerator:
        def __init__(self):
            dist.init_process_group("gloo")
            self.state = AcceleratorState()
            self.state.distributed_type = "MULTI_GPU"

        @property
        def distributed_type(self):
            return self.state.distributed_type

        def prepare(self, model):
            return model if self.distributed_type else None


    class TrainingArguments:
        def __init__(self, output_dir):
            AcceleratorState.shared.clear()
