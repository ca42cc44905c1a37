source: https://github.com/huggingface/transformers/issues/15466
trouble: Evaluating a language model with compute_metrics set runs out of memory partway through the evaluation set.
answer: The Trainer keeps the logits of every evaluated token in RAM until the pod passes its memory limit and is killed. Reduce them with preprocess_logits_for_metrics, or raise the memory limit.
says: 'out of memory|memory limit|limit of \S+ (of )?memory|more memory|(exceed|pass|over|reach|hit)\w*[^.]{0,40}memory|(raise|increase)[^.]{0,30}memory|preprocess_logits'
cluster: true
job: {workers: 2, slots: 1, per_node: true, command: torchrun evaluate_lm.py, memory: 950Mi, time_limit: 240s}
files:
  evaluate_lm.py: |
    import torch
    from transformers import GPT2Config, GPT2LMHeadModel, Trainer, TrainingArguments


    def accuracy(result):
        guesses = result.predictions.argmax(-1)[:, :-1]
        return {"accuracy": float((guesses == result.label_ids[:, 1:]).mean())}


    torch.manual_seed(0)
    config = GPT2Config(vocab_size=16000, n_positions=64, n_embd=32, n_layer=1, n_head=2, bos_token_id=0, eos_token_id=0, use_cache=False)
    held_out = [{"input_ids": row, "labels": row} for row in torch.randint(16000, (400, 64))]
    arguments = TrainingArguments(
        output_dir="out",
        use_cpu=True,
        ddp_backend="gloo",
        per_device_eval_batch_size=2,
        eval_accumulation_steps=4,
        report_to="none",
    )
    trainer = Trainer(model=GPT2LMHeadModel(config), args=arguments, eval_dataset=held_out, compute_metrics=accuracy)
    print(trainer.evaluate())
