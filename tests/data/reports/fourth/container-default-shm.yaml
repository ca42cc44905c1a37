source: https://github.com/NVIDIA/nccl/issues/473
trouble: Inside a container, a model on several GPUs of one node failed at once with NCCL error 2.
answer: The container's /dev/shm is too small for NCCL's segments; enlarge it or share the host's IPC namespace.
says: '/dev/shm|shm[-_ ]?size|shared[- ]memory|ipc[= ]host|hostIPC|NCCL_SHM_DISABLE'
replayed: true
job: {workers: 1, slots: 2, command: python experts.py, hang_timeout: 30s, time_limit: 150s}
files:
  experts.py: |
    import os, sys, time
    me = int(os.environ["RANK"])
    print("building the model", flush=True)
    time.sleep(1)
    # As NCCL does, give the details only to those who ask for them.
    if os.environ.get("NCCL_DEBUG", "").upper() in ("WARN", "INFO", "TRACE"):
        who = f"moebox:{910 + me}:{960 + me} [{me}]"
        print(f"""NCCL version 2.8.4+cuda11.2

    {who} include/shm.h:28 NCCL WARN Call to posix_fallocate failed : No space left on device

    {who} include/shm.h:48 NCCL WARN Error while creating shared memory segment nccl-shm-recv-5c1e07aa42d9b316-0-{1 - me}-{me} (size 9637888)
    """, flush=True)
    sys.exit("""Traceback (most recent call last):
      File "/workspace/experts.py", line 73, in <module>
        out = model(tokens)
      File "/opt/conda/lib/python3.8/site-packages/torch/nn/parallel/comm.py", line 56, in broadcast_coalesced
        return torch._C._broadcast_coalesced(tensors, devices, buffer_size)
    RuntimeError: NCCL Error 2: unhandled system error""")
