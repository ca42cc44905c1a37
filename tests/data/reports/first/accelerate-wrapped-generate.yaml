source: https://github.com/huggingface/accelerate/issues/754
trouble: Calling generate on a prepared model worked in one process and raised AttributeError in several.
answer: prepare wraps the model in DistributedDataParallel, which hides its methods; call accelerator.unwrap_model(model).generate.
says: 'unwrap|\.module\b|wrap(s|ped|per)'
needs: [accelerate]
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import torch
    from accelerate import Accelerator

    class Writer(torch.nn.Linear):
        def generate(self, prompt):
            return self(prompt).argmax(-1)

    accelerator = Accelerator(cpu=True)
    model = accelerator.prepare(Writer(8, 20))
    accelerator.backward(model(torch.randn(4, 8)).square().mean())
    print("validating", flush=True)
    model.eval()
    print(model.generate(torch.randn(4, 8)))
