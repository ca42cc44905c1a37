source: https://github.com/pytorch/pytorch/issues/68726
trouble: >-
  On two nodes NCCL started well, but an extra gloo group tried to reach its peers at 127.0.0.1 and was refused.
answer: >-
  Gloo announces the address that the host's name resolves to, which was the loopback. Set GLOO_SOCKET_IFNAME to the
  real interface, or correct the hosts file.
says: "GLOO_SOCKET_IFNAME|/etc/hosts|(host.?name|name).{0,60}(loopback|127\\.0\\.|localhost)"
replayed: true
job:
  workers: 2
  slots: 1
  command: python offload.py
  time_limit: 150s
files:
  offload.py: |
    import torch.distributed as dist

    import cpu_side

    dist.init_process_group("gloo")  # in NCCL's place
    dist.barrier()
    print("main group ready", flush=True)
    cpu_group = cpu_side.new_group(backend="gloo")
  cpu_side.py: |
    import time

    import torch.distributed as dist


    def new_group(backend):
        """Stands in for torch on hosts whose names resolve to the loopback."""
        if dist.get_rank() == 0:
            time.sleep(25)
        raise RuntimeError(
            "[/opt/conda/conda-bld/pytorch_1682343967769/work/third_party/gloo/gloo/transport/tcp/pair.cc:799] "
            "connect [127.0.0.1]:21874: Connection refused"
        )
