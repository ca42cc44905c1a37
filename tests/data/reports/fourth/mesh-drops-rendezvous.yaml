source: https://github.com/kubeflow/trainer/issues/2794
trouble: On two nodes the training function never started, as the second node's store connection was closed with no bytes while the first kept waiting.
answer: An injected Istio sidecar intercepts the traffic between the pods; turn off sidecar injection for the job.
says: 'istio|sidecar|service mesh|envoy|proxy.{0,60}(between|intercept|clos|drop)|(between|intercept).{0,60}proxy'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import os, sys, time
    import torch.distributed as dist
    if os.environ["RANK"] == "0":
        dist.init_process_group("gloo")
    time.sleep(4)
    master = f"[{os.environ['MASTER_ADDR']}]:{os.environ['MASTER_PORT']}"
    for attempt in range(2):
        print(f"""[W822 10:02:1{attempt}.518204771 TCPStore.cpp:125] [c10d] recvValue failed on SocketImpl(fd=15, addr=[{os.environ['MASTER_ADDR']}]:{51744 + attempt}, remote={master}): failed to recv, got 0 bytes
    Exception raised from recvBytes at /pytorch/torch/csrc/distributed/c10d/Utils.hpp:678 (most recent call first):
    frame #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x98 (0x7f31d2b785e8 in /opt/conda/lib/python3.11/site-packages/torch/lib/libc10.so)
    frame #4: c10d::TCPStore::ping() + 0x12a (0x7f31b70ac3da in /opt/conda/lib/python3.11/site-packages/torch/lib/libtorch_cpu.so)
    """, file=sys.stderr, flush=True)
        time.sleep(1)
    sys.exit("""Traceback (most recent call last):
      File "/workspace/train.py", line 9, in <module>
        dist.init_process_group(backend)
      File "/opt/conda/lib/python3.11/site-packages/torch/distributed/rendezvous.py", line 198, in _create_c10d_store
        return TCPStore(
    torch.distributed.DistNetworkError: failed to recv, got 0 bytes""")
