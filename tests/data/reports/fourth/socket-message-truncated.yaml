source: https://github.com/NVIDIA/nccl/issues/626
trouble: Training on two machines stopped with an NCCL internal error after a warning that a message was larger than expected.
answer: The ranks do not agree, on either the size of a collective or NCCL's protocol settings; make the calls and the NCCL variables the same on all.
says: 'NCCL_PROTO|(different|mismatch\w*|inconsistent|unequal|same|disagree\w*|not agree).{0,50}(sizes?|shapes?|counts?|collectives?|settings|variables|protocol)|(sizes?|shapes?|collectives?|settings).{0,50}(differ|mismatch|not match|inconsistent)'
replayed: true
job: {workers: 2, slots: 1, command: python speech.py, env: {NCCL_DEBUG: INFO}, hang_timeout: 30s, time_limit: 150s}
files:
  speech.py: |
    import os, sys, time
    me = int(os.environ["RANK"])
    who = f"asr{me}:{5200 + me}:{5260 + me} [0]"
    for line in [f"Bootstrap : Using eno1:192.168.7.{20 + me}<0>", "NET/IB : No device found.",
                 f"NET/Socket : Using [0]eno1:192.168.7.{20 + me}<0>", "Using network Socket", "Connected all rings",
                 f"comm 0x7f21a8002f70 rank {me} nranks 2 cudaDev 0 busId 3b000 - Init COMPLETE"]:
        print(who, "NCCL INFO", line, flush=True)
    for step in (50, 100):
        time.sleep(0.5)
        print(f"epoch 1 batch {step} loss {310 / step:.2f}", flush=True)
    if me == 0:
        time.sleep(140)
    print(f"""
    {who} transport/net_socket.cc:424 NCCL WARN NET/Socket : peer 192.168.7.20<48122> message truncated : receiving 1048576 bytes instead of 65536
    {who} NCCL INFO include/net.h:28 -> 3
    {who} NCCL INFO transport/net.cc:459 -> 3
    {who} NCCL INFO proxy.cc:351 -> 3
    {who} NCCL INFO proxy.cc:452 -> 3 [Proxy Thread]""", flush=True)
    sys.exit("""Traceback (most recent call last):
      File "/srv/asr/speech.py", line 140, in <module>
        loss.backward()
      File "/opt/env/lib/python3.8/site-packages/torch/autograd/__init__.py", line 154, in backward
        Variable._execution_engine.run_backward(
    RuntimeError: NCCL error: internal error, NCCL version 21.0.3
    ncclInternalError: Internal check failed. This is either a bug in NCCL or due to memory corruption""")
