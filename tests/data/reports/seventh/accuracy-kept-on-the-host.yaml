source: https://github.com/Lightning-AI/pytorch-lightning/issues/5641
trouble: >-
  Logging the test accuracy with sync_dist=True failed on several GPUs, and worked without it.
answer: >-
  The logged tensor was on the CPU, and NCCL reduces only tensors on a GPU. Move it to the rank's device first.
says: (on|in) (the )?(CPU|host)|CPU tensor|(move|put|create|copy)\w*.{0,50}(GPU|device|cuda)|\.to\(|\.cuda\(
replayed: true
job:
  workers: 2
  slots: 1
  command: python test.py
  time_limit: 150s
files:
  test.py: |
    import torch

    from trainer import Module


    class Digits(Module):
        def test_epoch_end(self, scores):
            accuracy = torch.tensor(scores).mean()
            self.log("test_accuracy", accuracy, sync_dist=True)


    Digits().test_epoch_end([0.97, 0.94, 0.98])
  trainer.py: |
    """Stands in for Lightning and for NCCL."""
    import torch.distributed as dist


    def all_reduce(tensor):
        if not tensor.is_cuda:
            raise RuntimeError("Tensors must be CUDA and dense")


    class Module:
        def __init__(self):
            dist.init_process_group("gloo")
            rank = dist.get_rank()
            print(f"initializing ddp: GLOBAL_RANK: {rank}, MEMBER: {rank + 1}/{dist.get_world_size()}", flush=True)

        def log(self, name, value, sync_dist):
            if sync_dist:
                all_reduce(value)
