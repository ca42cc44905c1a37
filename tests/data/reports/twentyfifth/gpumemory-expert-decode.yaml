source: https://github.com/vllm-project/vllm/issues/25597
trouble: >-
  Under heavy load, a decode server crashes while it rearranges experts between ranks. The exception is
  ncclInternalError, about ncclProxyClientGetFd.
answer: >-
  The GPU ran out of memory: vLLM had reserved nearly all of it, and NCCL could not allocate buffers for its new
  connections, as the earlier NCCL warning shows. Lower --gpu-memory-utilization or the number of redundant experts
  to leave room for NCCL. The excerpt stops before an answer, so the fix is inferred.
says: '(GPU|device|CUDA|card)(''s)? memory.{0,40}(full|exhaust|ran out|run out|used up|no room|too little|not enough)|(out of|not enough|too little|no free|exhausted( the| its)?) (GPU|device) memory|GPU.{0,30}(ran|runs|is|was) (out of memory|full)|GPU has no (free )?(memory|room)|VRAM|gpu.memory.utilization|(room|headroom|memory) (free )?for NCCL'
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python serve.py --enable-eplb --num-redundant-experts 16
  time_limit: 240s
files:
  serve.py: |
    import os
    import socket
    import sys
    import time

    rank = int(os.environ.get("RANK", 0))
    time.sleep(2)
    if rank == 1:
        with open("run.txt") as f:
            sys.stderr.write(f.read().replace("@HOST@", socket.gethostname()))
        sys.exit(1)
    time.sleep(15)
    sys.exit(1)
  run.txt: |
    @HOST@:1673:9080 [0] include/alloc.h:228 NCCL WARN Cuda failure 2 'out of memory'
    @HOST@:1673:9080 [0] NCCL INFO transport/p2p.cc:217 -> 1
    @HOST@:1673:9080 [0] NCCL INFO transport/net.cc:553 -> 1
    @HOST@:1673:9080 [0] NCCL INFO transport/net.cc:784 -> 1
    (EngineCore_DP4 pid=1675) Traceback (most recent call last):
    (EngineCore_DP4 pid=1675)   File "/app/vllm/vllm/v1/worker/gpu_model_runner.py", line 2329, in execute_model
    (EngineCore_DP4 pid=1675)     self.eplb_step()
    (EngineCore_DP4 pid=1675)   File "/app/vllm/vllm/distributed/eplb/eplb_state.py", line 411, in step
    (EngineCore_DP4 pid=1675)     self.rearrange(model)
    (EngineCore_DP4 pid=1675)   File "/app/vllm/vllm/distributed/eplb/eplb_state.py", line 518, in rearrange
    (EngineCore_DP4 pid=1675)     rearrange_expert_weights_inplace(
    (EngineCore_DP4 pid=1675) torch.distributed.DistBackendError: NCCL error in: /pytorch/torch/csrc/distributed/c10d/NCCLUtils.cpp:94, internal error - please report this issue to the NCCL developers, NCCL version 2.27.3
    (EngineCore_DP4 pid=1675) ncclInternalError: Internal check failed.
    (EngineCore_DP4 pid=1675) Last error:
    (EngineCore_DP4 pid=1675) ncclProxyClientGetFd call to tpRank 7 handle 0x77ed00e001d0 failed : 3
