source: https://github.com/pytorch/pytorch/issues/134006
trouble: >-
  A gather within subgroups timed out on one of the workers, while the same script worked with a single group.
answer: >-
  The subgroup's first call is a barrier, which has no tensor, so NCCL's process group guesses the rank's GPU, and guesses
  wrongly for subgroups. Give the device (torch.cuda.set_device with barrier's device_ids, or device_id at init), or make
  the first call a one-element all_reduce.
says: device_ids?\b|set_device|barrier.{0,100}(guess|wrong|unknown).{0,30}(device|gpu)|(guess|wrong)\w*.{0,30}(device|gpu).{0,100}barrier|all.?reduce.{0,40}(instead|in
  place) of.{0,20}barrier|replac\w*.{0,30}barrier
replayed: true
job:
  workers: 2
  slots: 2
  command: python gather.py
  time_limit: 150s
files:
  gather.py: |
    import os

    import gpu_dist as dist

    rank, size = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
    dist.init_process_group("nccl", timeout=10)
    mine, _ = dist.new_subgroups_by_enumeration([list(range(first, size, 2)) for first in range(2)])
    device = f"cuda:{os.environ['LOCAL_RANK']}"
    piece, whole = dist.zeros(1, device), dist.zeros(size // 2, device)
    print("rank", rank, "ready", flush=True)
    dist.barrier(group=mine)
    dist.all_gather_into_tensor(whole, piece, group=mine)
    print("rank", rank, "gathered", flush=True)
  gpu_dist.py: |
    """Stands in for torch.distributed 2.4 over NCCL."""
    import os
    import resource
    import sys
    import time

    RANK = int(os.environ["RANK"])


    def init_process_group(backend, timeout):
        pass


    def new_subgroups_by_enumeration(groups):
        return next(group for group in groups if RANK in group), groups


    def zeros(count, device):
        return [0.0] * count


    def barrier(group):
        if RANK:
            time.sleep(600)
        time.sleep(10)
        text = (
            "[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, NumelIn=1, "
            "NumelOut=1, Timeout(ms)=10000) ran for 10031 milliseconds before timing out."
        )
        head = "[rank0]:[E820 11:36:02.418230911 ProcessGroupNCCL.cpp"
        for line in (
            f"{head}:607] {text}",
            f"{head}:1664] [PG 1 Rank 0] Exception (either an error or timeout) detected by watchdog at work: 1, "
            "last enqueued NCCL work: 1, last completed NCCL work: -1.",
            f"{head}:621] [Rank 0] Some NCCL operations have failed or timed out. Due to the asynchronous nature of "
            "CUDA kernels, subsequent GPU operations might run on corrupted/incomplete data.",
            f"{head}:627] [Rank 0] To avoid data inconsistency, we are taking the entire process down.",
            "terminate called after throwing an instance of 'c10::DistBackendError'",
            f"  what():  [PG 1 Rank 0] Process group watchdog thread terminated with exception: {text}",
        ):
            print(line, file=sys.stderr, flush=True)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.abort()


    def all_gather_into_tensor(output, piece, group):
        pass
