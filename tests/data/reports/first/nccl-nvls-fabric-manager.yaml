source: https://github.com/NVIDIA/nccl/issues/976
trouble: On an H100 node, every NCCL job of three or more ranks failed at its start with Cuda failure 'invalid argument' in nvls.cc.
answer: The fabric manager had been restarted while the GPUs were in use, which breaks NVLink SHARP; reboot the node.
says: 'fabric.?manager|NVLS_ENABLE|nvlink sharp|nvswitch|reboot|reset.{0,20}gpus?'
replayed: true
job: {workers: 1, slots: 3, command: python bench.py, env: {NCCL_DEBUG: INFO}, time_limit: 150s}
files:
  bench.py: |
    import os, sys, time
    rank = int(os.environ["RANK"])
    at = f"hopper3:{4100 + rank}:{4160 + rank} [{rank}]"
    if rank == 0:
        print("NCCL version 2.18.5+cuda12.2")
    print(f"{at} NCCL INFO NET/Plugin : No plugin found, using internal implementation")
    print(f"{at} NCCL INFO Connected all rings\n{at} NCCL INFO Connected all trees", flush=True)
    time.sleep(1)
    print(f"\n{at} transport/nvls.cc:165 NCCL WARN Cuda failure 'invalid argument'")
    for place in "transport/nvls.cc:324", "init.cc:1093", "init.cc:1358", "init.cc:1598":
        print(f"{at} NCCL INFO {place} -> 1")
    print("hopper3: Test NCCL failure common.cu:958 'unhandled cuda error (run with NCCL_DEBUG=INFO for details)'")
    print(f" .. hopper3 pid {4100 + rank}: Test failure common.cu:842", flush=True)
    sys.exit(3)
