source: https://github.com/NVIDIA/nccl/issues/479
trouble: Two ranks that exchange a tensor each stood still.
answer: Both send first, and a send blocks until the other side receives. Group the send and the receive (ncclGroupStart/End,
  batch_isend_irecv), or let one side receive first.
says: batch_isend_irecv|\bisend\b|\birecv\b|ncclGroup|sendrecv|(both|all|every|each).{0,40}send\w*.{0,30}(first|before)|(receiv|recv)\w*
  first|(both|all|every|each).{0,40}(in|on) (a |dist\.)?send.{0,80}(none|no one|nobody|no rank|neither)
job:
  workers: 2
  slots: 1
  command: python exchange.py
  hang_timeout: 12s
  time_limit: 150s
files:
  exchange.py: |
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    other = 1 - dist.get_rank()
    ours, theirs = torch.randn(256, 256), torch.empty(256, 256)
    for step in range(5):
        print("step", step, flush=True)
        dist.send(ours, other)
        dist.recv(theirs, other)
        ours = (ours + theirs) / 2
