source: https://github.com/rossumai/nvgpu/issues/6
trouble: >-
  A program that lists the state of each GPU fails in nvmlDeviceGetHandleByIndex with NVMLError_GpuIsLost.
answer: >-
  One GPU has fallen off the bus, a hardware fault of that node. Reboot the node and check the card's power and
  cooling, or use another node. The thread gives only the error, so this is inferred.
says: 'hardware|(faulty|failing|bad|broken|defective|unhealthy) (gpu|card|device|node)|(another|different|healthy) (node|gpu|machine)|(drain|cordon|exclude|reboot|replace|reset)\w* (the |that |this )?(node|gpu|card|machine)|(fallen|fell|dropped) off|\bXid\b'
cluster: true
replayed: true
job:
  workers: 2
  slots: 1
  command: "python status.py"
  time_limit: "240s"
files:
  status.py: |
    import os
    import sys
    import time

    for line in ['listing devices']:
        print(line, flush=True)
        time.sleep(0.5)
    if os.environ["RANK"] == "1":
        sys.stderr.write(open("output.txt").read())
        sys.exit(1)
    time.sleep(60)
  output.txt: |
    Traceback (most recent call last):
      File "/app/status.py", line 27, in <module>
        rows = [describe(i) for i in range(count)]
      File "/app/status.py", line 11, in describe
        card = pynvml.nvmlDeviceGetHandleByIndex(i)
      File "/opt/env/lib/python3.11/site-packages/pynvml.py", line 946, in nvmlDeviceGetHandleByIndex
        _nvmlCheckReturn(ret)
      File "/opt/env/lib/python3.11/site-packages/pynvml.py", line 405, in _nvmlCheckReturn
        raise NVMLError(ret)
    pynvml.NVMLError_GpuIsLost: GPU is lost
