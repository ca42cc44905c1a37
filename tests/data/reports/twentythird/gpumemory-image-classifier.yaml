source: https://github.com/microsoft/CNTK/issues/220
trouble: >-
  A small sample trains, but ResNet and AlexNet on the user's own images stop at the first minibatch with
  CUDNN_STATUS_ALLOC_FAILED.
answer: >-
  These networks are far larger than the sample, and the GPU ran out of memory when cuDNN asked for its workspace.
  Reduce the minibatch size.
says: '(GPU|device|card|CUDA)(''s)? (memory|RAM).{0,40}(full|exhaust|ran out|used up|short|too (small|little))|(GPU|device|card)s?( \d)?.{0,30}(ran|runs?|is|are|was|has run) (out of memory|full)|(ran|runs?|run) out of (GPU|device) memory|(not enough|too little|no) (free )?(GPU|device) memory|no (free )?memory.{0,20}(GPU|device)|(lower|reduc|smaller|shrink|decreas)\w*.{0,30}batch|out of (GPU |device )?memory'
cluster: true
replayed: true
job:
  workers: 1
  slots: 1
  command: python classify.py configFile=resnet.cfg
  time_limit: 240s
files:
  classify.py: |
    import os
    import sys
    import time
    from pathlib import Path

    rank = int(os.environ.get("RANK", "0"))
    opening, rest = Path(__file__).with_name("session.txt").read_text().split("=====\n")
    print(opening, end="", flush=True)
    time.sleep(2)
    print(rest.replace("@R", str(rank)), end="", file=sys.stderr, flush=True)
    sys.exit(1)
  session.txt: |
    Starting Epoch 1: learning rate per sample = 0.003906
    Starting minibatch loop.
    =====
    About to throw exception 'cuDNN failure 2: CUDNN_STATUS_ALLOC_FAILED ; GPU=0 ; hostname=node3 ; expr=finder(calgo, algoPerf)'
    cuDNN failure 2: CUDNN_STATUS_ALLOC_FAILED ; GPU=0 ; hostname=node3 ; expr=finder(calgo, algoPerf)

    EXCEPTION occurred: cuDNN failure 2: CUDNN_STATUS_ALLOC_FAILED ; GPU=0 ; hostname=node3 ; expr=finder(calgo, algoPerf)
