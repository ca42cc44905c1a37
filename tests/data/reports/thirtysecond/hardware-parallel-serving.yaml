source: https://github.com/sgl-project/sglang/issues/24666
trouble: NCCL fails to start on two healthy GPUs chosen with CUDA_VISIBLE_DEVICES, on a host with eight.
answer: Another GPU of that host is in a bad state, and NCCL queries every physical GPU through NVML, visible or not. Reset
  or repair that GPU, or use another node. The lines are NCCL's usual text for this failure, as the stored excerpt ends before
  the log.
says: hardware|(faulty|broken|bad|failing|unhealthy|defective) (gpu|card|node|machine|host|nic|adapter|link)|(another|different|other|healthy)
  (node|machine|host|gpu)|\b(exclude|cordon|drain|reboot)|avoid.{0,30}node|\bnode\s+[`'\"]?[a-z][a-z_.]*[-\d]|reset.{0,20}gpu|gpu.{0,40}(bad
  state|lost|fell off|fallen off|not respond)
cluster: true
replayed: true
job:
  workers: 1
  slots: 2
  per_node: true
  command: torchrun serve.py
  env:
    CUDA_VISIBLE_DEVICES: 4,5
  time_limit: 240s
files:
  serve.py: |
    import torch.distributed as dist

    dist.init_process_group("gloo")
    print(f"[TP{dist.get_rank()}] Init torch distributed begin.", flush=True)
    dist.barrier()
    raise dist.DistBackendError(
        "NCCL error in: /pytorch/torch/csrc/distributed/c10d/NCCLUtils.cpp:94, unhandled system error "
        "(run with NCCL_DEBUG=INFO for details), NCCL version 2.27.5\n"
        "ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.\n"
        "Last error:\n"
        "nvmlDeviceGetHandleByIndex(2) failed: Unknown Error")
