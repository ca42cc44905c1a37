source: https://github.com/huggingface/accelerate/issues/1802
trouble: >-
  A large model that trained without Accelerate raised a ValueError about device_ids in prepare.
answer: >-
  device_map='auto' had spread the model over several GPUs, which DDP cannot wrap. Load it on each rank's own GPU,
  or run one process.
says: device_map|(spread|split|shard)\w*.{0,40}(GPUs|devices)|(on|across|over) (several|multiple|more than one|two|different)
  (GPU|device)|(own|one|a single) (GPU|device)\b(?!/)
replayed: true
job:
  workers: 2
  slots: 2
  command: python finetune.py
  time_limit: 150s
files:
  finetune.py: |
    from libraries import Accelerator, from_pretrained

    accelerator = Accelerator()
    model = from_pretrained("llama-7b", device_map="auto")
    model = accelerator.prepare(model)
  libraries.py: |
    """Stands in for Transformers, Accelerate and DDP on GPUs."""
    import os

    import torch
    import torch.distributed as dist


    def from_pretrained(name, **options):
        print("Loading checkpoint shards: 100%|##########| 2/2 [00:09<00:00,  4.71s/it]", flush=True)
        return {torch.device("cuda", 0), torch.device("cuda", 1)}


    class Accelerator:
        def __init__(self):
            dist.init_process_group("gloo")

        def prepare(self, model):
            index = os.environ["LOCAL_RANK"]
            raise ValueError(
                "DistributedDataParallel device_ids and output_device arguments only work with "
                "single-device/multiple-device GPU modules or CPU modules, but got "
                f"device_ids [{index}], output_device {index}, and module parameters {model}."
            )
