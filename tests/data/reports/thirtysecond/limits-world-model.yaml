source: https://github.com/danijar/dreamerv3/issues/203
trouble: A reinforcement learning run logs normal metrics, then ends with only the shell's "Killed".
answer: The replay buffer's default capacity of five million steps lets it grow until the kernel kills the process for lack of memory. Lower the replay size, or raise the memory limit.
says: 'out of memory|memory limit|limit of \S+ (of )?memory|more memory|(exceed|pass|over|reach|hit)\w*[^.]{0,40}memory|(raise|increase)[^.]{0,30}memory|replay.size'
cluster: true
job: {workers: 1, slots: 1, per_node: true, command: bash run.sh, memory: 400Mi, time_limit: 240s}
files:
  run.sh: |
    #!/bin/bash
    set -e
    mkdir -p logdir
    python agent.py --logdir logdir --steps 70000
    echo "run finished"
  agent.py: |
    import argparse
    import collections
    import json
    import time

    import numpy as np

    parser = argparse.ArgumentParser()
    parser.add_argument("--logdir")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--replay-size", type=int, default=5_000_000)
    args = parser.parse_args()

    rng = np.random.default_rng(0)
    replay = collections.deque(maxlen=args.replay_size)
    mean_frame = np.zeros((64, 64, 3), np.float32)
    for step in range(1, args.steps + 1):
        replay.append(rng.integers(256, size=(64, 64, 3), dtype=np.uint8))
        if step % 100 == 0:
            error = replay[int(rng.integers(len(replay)))] / 255 - mean_frame
            mean_frame += 0.05 * error
            time.sleep(0.02)
        if step % 2000 == 0:
            line = json.dumps({"step": step, "loss/image": round(float(np.square(error).mean()), 4)})
            print(line, flush=True)
            with open(f"{args.logdir}/metrics.jsonl", "a") as log:
                log.write(line + "\n")
