source: https://github.com/seanie12/Info-HCVAE/issues/7
trouble: >-
  Training a question generator stops in loss.backward() with "cuDNN error: CUDNN_STATUS_NOT_INITIALIZED".
answer: >-
  The author's answer is that there is probably too little GPU memory, which cuDNN reports as a failure to
  initialize. Use a smaller batch size. The reporter does not confirm it in the excerpt.
says: '(GPU|device|CUDA|card)(''s)? memory.{0,40}(full|exhaust|ran out|run out|used up|no room|too little|not enough)|(out of|not enough|too little|no free|exhausted( the| its)?) (GPU|device) memory|GPU.{0,30}(ran|runs|is|was) (out of memory|full)|GPU has no (free )?(memory|room)|VRAM|(smaller|reduce|lower|decrease)\w* (the )?batch'
cluster: true
replayed: true
job:
  workers: 1
  slots: 1
  command: python main.py --batch_size 64
  time_limit: 240s
files:
  main.py: |
    import os
    import socket
    import sys
    import time

    rank = int(os.environ.get("RANK", 0))
    time.sleep(2)
    if rank == 0:
        with open("run.txt") as f:
            sys.stderr.write(f.read().replace("@HOST@", socket.gethostname()))
        sys.exit(1)
    time.sleep(15)
    sys.exit(1)
  run.txt: |
    Traceback (most recent call last):
      File "main.py", line 116, in <module>
        main(args)
      File "main.py", line 38, in main
        trainer.train(c_ids, q_ids, a_ids, start_positions, end_positions)
      File "vae/trainer.py", line 35, in train
        loss.backward()
      File "/usr/local/lib/python3.11/site-packages/torch/tensor.py", line 150, in backward
        torch.autograd.backward(self, gradient, retain_graph, create_graph)
      File "/usr/local/lib/python3.11/site-packages/torch/autograd/__init__.py", line 99, in backward
        allow_unreachable=True)  # allow_unreachable flag
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED
