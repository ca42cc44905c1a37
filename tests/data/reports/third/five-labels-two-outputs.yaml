source: https://github.com/kubeflow/trainer/issues/2228
trouble: Fine-tuning a text classifier on CPU workers failed with a target that was out of bounds.
answer: The model was made with the default two labels while the data has more; pass num_labels.
says: 'num_labels|num_classes|number of (labels|classes|outputs)|(more|fewer|too few|too many) (labels|classes|outputs)|(label|class)\w*.{0,60}(model|output|range|exceed|larger)'
needs: [transformers]
job: {workers: 2, slots: 1, command: torchrun train.py, time_limit: 150s}
files:
  train.py: |
    from datetime import timedelta
    import torch, torch.distributed as dist
    from transformers import BertConfig, BertForSequenceClassification
    dist.init_process_group("gloo", timeout=timedelta(seconds=30))
    config = BertConfig(vocab_size=50, hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=16)
    net = torch.nn.parallel.DistributedDataParallel(BertForSequenceClassification(config))
    stars = torch.tensor([[0, 1, 1, 0], [1, 4, 0, 3]])[dist.get_rank()]
    for step in range(3):
        net(input_ids=torch.randint(50, (4, 12)), labels=stars).loss.backward()
