source: https://github.com/kubeflow/trainer/issues/2575
trouble: The user guide's example of tuning a language model failed in its pods while the model's configuration was loaded.
answer: The image's Transformers, 4.38, is older than the model and does not know its configuration. Upgrade Transformers.
says: (upgrad|updat|downgrad|\bpin|roll\w* back)\w*\W+(\w+\W+){0,3}transformers|(newer|later|older|earlier|recent|latest|another|different)\W+(\w+\W+){0,3}transformers|(bug|regression|defect)
  (in|of) (\w+\W+){0,3}transformers|transformers\W+([\w.]+\W+){0,4}(bug|regression|too old)|transformers.{0,80}(newer|later|older|earlier|another|different)
  (version|release)|transformers.{0,60}(older than|predates|outdated|out of date)|(model|config\w*).{0,40}newer than
replayed: true
job:
  workers: 2
  slots: 1
  command: python hf_llm_training.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  hf_llm_training.py: |
    import logging

    from transformers import AutoConfig

    logging.basicConfig(format="%(asctime)s %(levelname)-8s %(message)s", datefmt="%Y-%m-%dT%H:%M:%SZ", level=logging.INFO)
    logging.info("Starting HuggingFace LLM Trainer")
    logging.info("Setup model and tokenizer")
    config = AutoConfig.from_pretrained("model")
  model/config.json: |
    {
      "model_type": "llama",
      "hidden_size": 2048,
      "num_hidden_layers": 16,
      "rope_scaling": {
        "factor": 32.0,
        "high_freq_factor": 4.0,
        "low_freq_factor": 1.0,
        "original_max_position_embeddings": 8192,
        "rope_type": "llama3"
      }
    }
  site-packages/transformers/__init__.py: |
    from .models.auto.configuration_auto import AutoConfig

    __version__ = "4.38.0"
  site-packages/transformers/configuration_utils.py: |
    class PretrainedConfig:
        @classmethod
        def from_dict(cls, config_dict):
            config = cls(**config_dict)
            return config
  site-packages/transformers/models/auto/configuration_auto.py: |
    import json

    from ..llama.configuration_llama import LlamaConfig


    class AutoConfig:
        @classmethod
        def from_pretrained(cls, pretrained_model_name_or_path):
            with open(f"{pretrained_model_name_or_path}/config.json") as file:
                config_dict = json.load(file)
            config_class = {"llama": LlamaConfig}[config_dict["model_type"]]
            return config_class.from_dict(config_dict)
  site-packages/transformers/models/llama/configuration_llama.py: |
    from ...configuration_utils import PretrainedConfig


    class LlamaConfig(PretrainedConfig):
        def __init__(self, rope_scaling=None, **kwargs):
            self.rope_scaling = rope_scaling
            self._rope_scaling_validation()

        def _rope_scaling_validation(self):
            if self.rope_scaling is not None and len(self.rope_scaling) != 2:
                raise ValueError(
                    "`rope_scaling` must be a dictionary with with two fields, `type` and `factor`, "
                    f"got {self.rope_scaling}"
                )
  site-packages/transformers-4.38.0.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: transformers
    Version: 4.38.0
