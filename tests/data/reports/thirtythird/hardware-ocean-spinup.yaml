source: https://github.com/FESOM/fesom2/issues/166
trouble: A long climate run died twice in mid-simulation with InfiniBand errors from ParaStation MPI. Both repeats ran through.
answer: An InfiniBand link or adapter failed briefly; the model is not at fault. Rerun, on other nodes if it recurs, and report the
  nodes to the administrators. Inferred from the log and the clean repeats.
says: (another|different|other|healthy|new) (node|machine|host|GPU|card)|\b(exclude|avoid|cordon|drain|reboot|replace)\b|faulty|defective|\bbad
  (node|GPU|card|link|cable)|hardware (fault|failure|problem)|\bnode\W{1,3}[a-z][\w.]*[\d-][\w.-]*|(link|fabric|adapter|cable|switch|network
  card).{0,60}(fail|fault|flap|down|unstable)
cluster: true
replayed: true
job:
  workers: 2
  slots: 2
  hang_timeout: 60s
  command: python ocean.py
  time_limit: 240s
files:
  ocean.py: |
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
            print(f"model day {step}", flush=True)
    if rank not in (2, 3):
        time.sleep(200)  # blocked on the other ranks
        sys.exit(0)
    me = f"<PSP:r{rank:07d}"
    peer = f"(192.0.2.39,{20809 + rank},0x168,r{rank - 2:07d})"
    if rank == 2:
        say(f"{me}:ib:ibv_poll_cq(): Infiniband returned the wrong Opcode 5408>")
    else:
        say(f"{me}:ib:Failed send request (status 12 : transport retry counter exceeded). Connection broken!>")
    say(f"{me}:connection to {peer} (type:openib,state:open) : read : Broken pipe>")
    say(f"{me}:connection to {peer} (type:openib,state:wo) : write : Broken pipe>")
    time.sleep(1)
    sys.exit(1)
