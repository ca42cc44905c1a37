source: https://github.com/ComputationalRadiationPhysics/picongpu/issues/5563
trouble: >-
  A plasma simulation that ran on one GPU node failed at start when scaled to more, with cudaErrorMemoryAllocation
  and messages that only a few MiB of device memory were left.
answer: >-
  The GPU memory is used up because several ranks landed on the same GPU: the log shows all tasks on one node.
  Spread the ranks over the nodes, with one rank per GPU. The excerpt stops before the answer, which is inferred.
says: '(GPU|card)(''s)? memory.{0,50}(full|exhaust|ran out|used up|left|occupied)|device memory (is|was) (full|exhausted|used up)|(out of|not enough|too little|insufficient) (free )?(GPU|device) memory|(GPU|device)s?( \d)? (ran|is|are|was|has run) (out of memory|full)|(same|share (a|one)) (GPU|device)|one rank (per|for each|on each) GPU'
replayed: true
cluster: true
job:
  workers: 1
  slots: 4
  command: python simulate.py -d 2 2 1 -g 256 1024 256 -s 2000
  time_limit: 240s
files:
  simulate.py: |
    import os
    import sys
    import time

    rank = int(os.environ["RANK"])
    if rank == 0:
        print("PIConGPUVerbose PHYSICS(1) | Sliding Window is ON", flush=True)
        time.sleep(15)
        sys.exit(1)
    time.sleep(1)
    if rank == 1:
        text = ("alpaka/mem/buf/uniformCudaHip/traits/BufUniformCudaHipRtTraits.hpp(211) 'TApi::malloc(&memPtr, "
                "static_cast<std::size_t>(getWidth(extent)) * sizeof(TElem))' returned error  : "
                "'cudaErrorMemoryAllocation': 'out of memory'!")
    else:
        text = f"Cannot reserve 1024 MiB as there is only {4 * rank - 5} MiB free device memory left"
    sys.exit(f"Unhandled exception of type 'St13runtime_error' with message '{text}', terminating")
