"""Fine-tunes a public model, given by its name or folder, to tell odd numbers from even ones."""

import sys

import toy
from transformers import AutoModelForSequenceClassification, AutoTokenizer, Trainer, TrainingArguments

tokenizer = AutoTokenizer.from_pretrained(sys.argv[1])
model = AutoModelForSequenceClassification.from_pretrained(sys.argv[1], num_labels=2)
examples = [{**tokenizer(f"the number {number}"), "label": number % 2} for number in range(24)]
settings = TrainingArguments("/tmp/trained", per_device_train_batch_size=2, num_train_epochs=1, save_strategy="no")
before = toy.weight(model.base_model.parameters())
Trainer(model, settings, train_dataset=examples, processing_class=tokenizer).train()
toy.report(settings.process_index, settings.world_size, before, toy.weight(model.base_model.parameters()))
