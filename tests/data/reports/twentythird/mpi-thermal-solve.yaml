source: https://github.com/trilinos/Trilinos/pull/15380
trouble: >-
  A long coupled simulation aborts in MPI_Irecv with MPI_ERR_TAG at the same step on every attempt. Short runs are
  fine.
answer: >-
  The message tag goes up by one in each exchange and wraps only at INT_MAX, so it passes MPI_TAG_UB, which is
  8388607 on that cluster's transport. Query MPI_TAG_UB and wrap the tag there.
says: 'TAG_UB|tags?\b.{0,60}(too (large|big|high)|exceed|upper (bound|limit)|maximum|out of range|wrap)|(largest|maximum|highest) (\w+ )?tag'
replayed: true
cluster: true
job:
  workers: 2
  slots: 1
  command: python solve.py
  time_limit: 240s
files:
  solve.py: |
    import os
    import socket
    import sys
    import time

    rank = int(os.environ["RANK"])
    for step in range(4188, 4195):
        if rank == 0:
            print(f"Step {step}: 4 Newton iterations, residual {3e-9 + step * 1e-13:.4e}", flush=True)
        time.sleep(0.3)
    for line in (
        "An error occurred in MPI_Irecv",
        f"reported by process [2871459841,{rank}]",
        "on communicator MPI_COMM_WORLD",
        "MPI_ERR_TAG: invalid tag",
        "MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,",
        "   and potentially your MPI job)",
    ):
        print(f"[{socket.gethostname()}:{os.getpid():05d}] *** {line}", file=sys.stderr)
    sys.exit(4)
