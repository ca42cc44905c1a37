source: https://github.com/amdegroot/ssd.pytorch/issues/447
trouble: 'Training stops with "CUDA error: out of memory" while it builds the first convolution of the network, before any
  batch is read.'
answer: The default GPU was already filled by other work. Look at nvidia-smi and choose a free card with CUDA_VISIBLE_DEVICES.
  The reporter confirms the fix.
says: (another|other|someone else's|leftover|stale) (process|job|program|user|pod|workload)|something else|nvidia-smi|CUDA_VISIBLE_DEVICES|already
  (full|filled|in use|used|occupied|taken)|(free|idle|another|different) (gpu|card)|shar\w+ (the|a|one|that) (gpu|card)
cluster: true
replayed: true
job:
  workers: 1
  slots: 1
  command: python train.py
  time_limit: 240s
files:
  train.py: |
    import sys
    import time

    time.sleep(1)
    sys.stderr.write("""Traceback (most recent call last):
      File "train.py", line 257, in <module>
        train()
      File "train.py", line 97, in train
        detector = make_detector("train", size, classes)
      File "ssd.py", line 136, in vgg
        layer = nn.Conv2d(width_in, width_out, 3, padding=1)
      File "site-packages/torch/nn/modules/conv.py", line 330, in __init__
        False, _pair(0), groups, bias, padding_mode)
      File "site-packages/torch/nn/modules/conv.py", line 41, in __init__
        out_channels, in_channels // groups, *kernel_size))
    RuntimeError: CUDA error: out of memory
    """)
    sys.exit(1)
