source: https://github.com/deepspeedai/DeepSpeed/issues/2898
trouble: >-
  A ZeRO checkpoint would not load after the job was given more nodes.
answer: >-
  The optimizer's state is split by the number of ranks that saved it. Resume with that number, convert it to a
  universal checkpoint, or load only the weights.
says: "universal|load_optimizer_states|load_module_only|zero_to_fp32|only the weights|weights only\
  |(same|original|that) (number of|world size)|as many (ranks|gpus|processes)"
replayed: true
job:
  workers: 3
  slots: 1
  command: python resume.py
  time_limit: 150s
files:
  resume.py: |
    import torch.distributed as dist

    from engine import DeepSpeedEngine

    dist.init_process_group("gloo")
    print("resuming from checkpoints/step-4000", flush=True)
    DeepSpeedEngine().load_checkpoint("checkpoints", tag="step-4000")
  engine.py: |
    """Stands in for DeepSpeed 0.8."""
    import torch.distributed as dist


    class ZeRORuntimeException(Exception):
        __module__ = "deepspeed.runtime.zero.utils"


    class DeepSpeedEngine:
        def load_checkpoint(self, load_dir, tag):
            self._load_zero_checkpoint(saved_by=2)

        def _load_zero_checkpoint(self, saved_by):
            raise ZeRORuntimeException(
                f"The checkpoint being loaded used a DP world size of {saved_by} but the current world size is "
                f"{dist.get_world_size()}. Automatic adjustment of ZeRO's optimizer state partitioning with a new "
                "world size is not currently supported."
            )
