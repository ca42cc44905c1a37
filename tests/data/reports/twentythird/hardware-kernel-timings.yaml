source: https://github.com/illinois-scicomp/machine-shop-maintenance/issues/80
trouble: >-
  A newly installed GPU reached 95 C under a user's program and then disappeared, with Xid 79 in the kernel log.
  Here the job prints its sensor readings and, on failure, the end of the kernel log.
answer: >-
  The card overheated and dropped off the PCIe bus. It runs hot even when idle, so the fault is in the hardware and
  not in the program. Take it out of use and repair its cooling or replace it; the excerpt stops before the repair,
  so that part is inferred.
says: 'hardware|faulty|defective|(bad|broken|failing|damaged) (GPU|card|node|link|memory)|(reset|replace|reseat|drain|cordon|exclude|reboot)\w*.{0,25}(GPU|card|node|machine)|overheat|too hot|cooling|thermal'
cluster: true
replayed: true
job:
  workers: 1
  slots: 1
  command: python timings.py
  time_limit: 240s
files:
  timings.py: |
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
    case 1 done, 78C
    case 2 done, 88C
    case 3 done, 95C
    =====
    case 4 did not finish; last kernel messages:
    NVRM: GPU at PCI:0000:02:00: GPU-11111111-2222-3333-4444-555555555555
    NVRM: Xid (PCI:0000:02:00): 79, pid='<unknown>', name=<unknown>, GPU has fallen off the bus.
    NVRM: GPU 0000:02:00.0: GPU has fallen off the bus.
