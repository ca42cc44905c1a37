source: https://github.com/ExtremeFLOW/neko/issues/1088
trouble: A Taylor-Green vortex case under mpirun on an NVIDIA GPU stops with a device allocation error, followed by IEEE warnings and
  ERROR STOP.
answer: The mesh does not fit in GPU memory. Use a larger GPU, or more ranks with a GPU for each. The IEEE warnings are unrelated.
says: (GPU|device|card)('s)? memory|\bVRAM\b|GPU.{0,60}(ran|is|was|run) out of memory|memory (on|of) (the|its|that|each) (GPU|device|card)|(more|larger|bigger)
  (GPUs?|devices?|ranks)|(smaller|coarser|reduce).{0,30}(mesh|problem)|does not fit
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  hang_timeout: 60s
  command: python vortex.py
  time_limit: 240s
files:
  vortex.py: |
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
            print(f"reading mesh block {step}", flush=True)
    if rank not in (0, 1):
        time.sleep(200)  # blocked on the other ranks
        sys.exit(0)
    say(" *** ERROR: Memory allocation on device failed ***")
    say("Warning: ieee_underflow is signaling")
    say("Warning: ieee_inexact is signaling")
    say("ERROR STOP")
    sys.exit(1)
