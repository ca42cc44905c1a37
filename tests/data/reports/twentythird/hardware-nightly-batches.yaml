source: https://github.com/NVIDIA/open-gpu-kernel-modules/issues/387
trouble: >-
  Under heavy load one of four GPUs sometimes vanishes, and nvidia-smi then says "Unable to determine the device
  handle for GPU 0000:0B:00.0: Unknown Error". Temperature and power looked normal. Here the job calls nvidia-smi
  between rounds.
answer: >-
  The GPU dropped off the PCIe bus because of a poor contact in its slot, a hardware fault. Reseating the card fixed
  it.
says: 'hardware|faulty|defective|(bad|broken|failing|damaged) (GPU|card|node|link|memory)|(reset|replace|reseat|drain|cordon|exclude|reboot)\w*.{0,25}(GPU|card|node|machine)|(GPU|card).{0,40}(dropped off|disconnected|is lost|was lost|no longer (respond|answer))|(fell|fallen|falls) off the.{0,8} bus'
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python rounds.py
  time_limit: 240s
files:
  rounds.py: |
    import os
    import sys
    import time
    from pathlib import Path

    rank = int(os.environ.get("RANK", "0"))
    opening, rest = Path(__file__).with_name("session.txt").read_text().split("=====\n")
    print(opening, end="", flush=True)
    time.sleep(2)
    if rank == 1:
        print(rest.replace("@R", str(rank)), end="", file=sys.stderr, flush=True)
        sys.exit(1)
    time.sleep(60)
  session.txt: |
    round 17 finished
    round 18 finished
    =====
    Unable to determine the device handle for GPU 0000:0B:00.0: Unknown Error
    Traceback (most recent call last):
      File "/app/rounds.py", line 41, in <module>
        subprocess.run(["nvidia-smi"], check=True)
      File "/opt/conda/lib/python3.10/subprocess.py", line 526, in run
        raise CalledProcessError(retcode, process.args,
    subprocess.CalledProcessError: Command '['nvidia-smi']' returned non-zero exit status 255.
