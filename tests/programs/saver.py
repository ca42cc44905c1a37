"""On SIGTERM each odd rank takes the argument's seconds to save, and each even one dies. All have a data loader."""

import os
import signal
import sys
import time

rank, signals = int(os.environ["RANK"]), []
loader = os.fork()
if not loader:
    time.sleep(600)
for number in (signal.SIGTERM, signal.SIGUSR1) if rank % 2 else (signal.SIGUSR1,):
    signal.signal(number, lambda number, _: signals.append(number))
print("training\n", end="")
while not signals:
    time.sleep(0.02)
time.sleep(float(sys.argv[-1]))
print(f"saved after {len(signals)} signal, loader {'gone' if os.waitpid(loader, os.WNOHANG)[0] else 'alive'}\n", end="")
os.kill(loader, signal.SIGKILL)
