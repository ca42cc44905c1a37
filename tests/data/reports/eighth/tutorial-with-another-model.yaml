source: https://github.com/kubeflow/trainer/issues/2374
trouble: The fine-tuning tutorial, run with DistilBERT, raised a ValueError from PEFT, even with the LoRA settings taken out.
answer: A default LoRA configuration is always applied, and PEFT has no default layers for this model. Name target_modules
  in the LoRA configuration.
says: target.modules
replayed: true
job:
  workers: 2
  slots: 1
  command: python hf_llm_training.py
  time_limit: 150s
files:
  hf_llm_training.py: |
    import torch.distributed as dist

    from peft import LoraConfig, get_peft_model

    print("2025-01-07T09:12:40Z INFO     Starting HuggingFace LLM Trainer", flush=True)
    dist.init_process_group("gloo")
    dist.barrier()
    print("2025-01-07T09:12:44Z INFO     Setup LoRA config for model", flush=True)
    model = get_peft_model({"model_type": "distilbert"}, LoraConfig(r=8))
  peft.py: |
    """Stands in for PEFT."""
    from dataclasses import dataclass

    MAPPING = {"bert": ["query", "value"], "llama": ["q_proj", "v_proj"]}


    @dataclass
    class LoraConfig:
        r: int = 8
        target_modules: list = None


    def get_peft_model(model, config):
        if config.target_modules is None and model["model_type"] not in MAPPING:
            raise ValueError("Please specify `target_modules` in `peft_config`")
        return model
