source: https://github.com/nagadit/DeepFaceLab_Linux/issues/89
trouble: >-
  TensorFlow aborts while it opens the first GPU, with CUDA_ERROR_ECC_UNCORRECTABLE.
answer: >-
  The GPU's memory is faulty: it is a hardware problem, not the program. The reporter moved to another machine and
  the error went away.
says: 'hardware (fault|problem|failure|error|issue)|(faulty|failing|broken|bad|defective|unhealthy) (gpu|card|node|hardware|memory)|(gpu|card|hardware)(''s memory)? (\w+ ){0,4}(faulty|failing|broken|defective|has failed)|(another|different|other) (node|machine|gpu)|(drain|cordon|exclude|replace|reboot|reset)\w* (the |that |this )?(node|gpu|card|machine)'
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  command: bash train_model.sh
  time_limit: 240s
files:
  train_model.sh: |
    #!/bin/bash
    python main.py train --model SAEHD
  main.py: |
    import os
    import sys
    import time

    print("Running trainer.", flush=True)
    time.sleep(2)
    if os.environ["RANK"] == "1":
        print("2024-03-05 09:12:44.310552: F tensorflow/stream_executor/lib/statusor.cc:34] Attempting to fetch value "
              "instead of handling error Internal: failed initializing StreamExecutor for CUDA device ordinal 0: "
              "Internal: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_ECC_UNCORRECTABLE: "
              "uncorrectable ECC error encountered", file=sys.stderr, flush=True)
        os.abort()
    time.sleep(15)
