source: https://github.com/pytorch/pytorch/issues/78514
trouble: >-
  One rank sent a tensor to another over gloo, and the receiver failed with 'Connection closed by peer'.
answer: >-
  The sender called isend, never waited on the request and ended before the tensor had gone. Keep the request and call
  wait() on it, or end with a barrier.
says: wait\w*.{0,50}(isend|request|handle|\bwork\b)|isend.{0,80}wait|\.wait\(\)|(exit|end|finish|return|left|quit)\w*.{0,60}(before|while|without).{0,60}(sen[dt]|receiv|recv)|barrier.{0,40}(end|exit)
job:
  workers: 2
  slots: 1
  command: python stages.py
  time_limit: 150s
files:
  stages.py: |
    import time

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    dist.barrier()
    activations = torch.zeros(16, 16)
    if dist.get_rank() == 0:
        activations.normal_()
        dist.isend(activations, dst=1)
    else:
        time.sleep(4)
        dist.recv(activations, src=0)
    print("stage", dist.get_rank(), "done", flush=True)
