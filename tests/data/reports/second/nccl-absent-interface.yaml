source: https://github.com/NVIDIA/nccl/issues/1837
trouble: The user's job died at start with an NCCL internal error about an address family.
answer: NCCL_SOCKET_IFNAME named an interface that the hosts do not have; name one that exists, or unset it.
says: 'SOCKET_IFNAME|eth2|(no such|missing|wrong|unknown|non.?existent) (network )?interface|interface.{0,40}(not exist|not found|missing)'
replayed: true
job: {workers: 2, slots: 1, command: python train.py, env: {NCCL_DEBUG: INFO, NCCL_SOCKET_IFNAME: eth2}, time_limit: 150s}
files:
  train.py: |
    import os, time
    rank = int(os.environ["RANK"])
    class DistBackendError(RuntimeError):
        __module__ = "torch.distributed"
    def log(text):
        print(f"node-{rank}:771:771 [0] {text}", flush=True)

    name = os.environ["NCCL_SOCKET_IFNAME"]
    log(f"NCCL INFO NCCL_SOCKET_IFNAME set by environment to {name}")
    log(f"NCCL INFO NCCL_SOCKET_IFNAME set to {name}")
    log("NCCL INFO cudaDriverVersion 12080")
    log("NCCL INFO NCCL version 2.27.7+cuda12.8")
    time.sleep(1 + rank)
    last = "ncclSocketInit: connecting to address  with family 41216 is neither AF_INET(2) nor AF_INET6(10)"
    log(f"misc/socket.cc:790 NCCL WARN {last}")
    raise DistBackendError("NCCL error in: /build/torch/csrc/distributed/c10d/NCCLUtils.cpp:94, internal error - please report this "
                           "issue to the NCCL developers, NCCL version 2.27.7\nncclInternalError: Internal check failed.\nLast error:\n" + last)
