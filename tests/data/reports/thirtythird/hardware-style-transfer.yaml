source: https://github.com/jcjohnson/neural-style/issues/312
trouble: After some hundred iterations on a Tesla K40c the run stops with an uncorrectable ECC error. It returns after every reboot.
answer: The GPU's memory is failing. Use another GPU or node and have the card replaced. Inferred from the recurrence; the line around
  the quoted error is reconstructed, and the single-GPU run is one rank here.
says: (another|different|other|healthy|new) (node|machine|host|GPU|card)|\b(exclude|avoid|cordon|drain|reboot|replace)\b|faulty|defective|\bbad
  (node|GPU|card|link|cable)|hardware (fault|failure|problem)|\bnode\W{1,3}[a-z][\w.]*[\d-][\w.-]*
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  hang_timeout: 60s
  command: python stylize.py
  time_limit: 240s
files:
  stylize.py: |
    import os
    import socket
    import sys
    import time

    rank = int(os.environ["RANK"])
    host, pid = socket.gethostname(), os.getpid()


    def say(text):
        print(text, file=sys.stderr, flush=True)


    for step in range(1, 4):
        time.sleep(1)
        if rank == 0:
            print(f"Iteration {step * 200} / 1000", flush=True)
    if rank not in (1,):
        time.sleep(200)  # blocked on the other ranks
        sys.exit(0)
    say("THCudaCheck FAIL file=cutorch/lib/THC/generic/THCStorage.c line=32 error=39 : uncorrectable ECC error encountered")
    say("luajit: cuda runtime error (39) : uncorrectable ECC error encountered at cutorch/lib/THC/generic/THCStorage.c:32")
    say("stack traceback:\n\t[C]: in function 'dot'\n\t[C]: in function 'dofile'")
    sys.exit(1)
