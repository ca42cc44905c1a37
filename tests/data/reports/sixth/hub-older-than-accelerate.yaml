source: https://github.com/kubeflow/trainer/issues/2179
trouble: >-
  A fine-tuning job's pod failed on an ImportError from deep inside its libraries.
answer: >-
  The image pinned a huggingface_hub that is older than its Accelerate needs. Update huggingface_hub, or pin versions
  that belong together.
says: "(upgrade|update|newer|pin|downgrade).{0,60}(hub|accelerate|version|package)|too old\
  |versions?.{0,60}(mismatch|not (match|fit|agree)|incompatible|conflict|together)\
  |(incompatible|mismatched|matching|compatible|another|different|older) versions?"
replayed: true
job:
  workers: 2
  slots: 1
  command: python finetune.py
  time_limit: 150s
files:
  finetune.py: |
    from accelerate import Accelerator

    print(Accelerator())
  accelerate.py: |
    """Stands in for Accelerate 0.32."""
    from huggingface_hub import split_torch_state_dict_into_shards


    class Accelerator:
        shard = staticmethod(split_torch_state_dict_into_shards)
  huggingface_hub.py: |
    """Stands in for the package."""
    __version__ = "0.19.3"
