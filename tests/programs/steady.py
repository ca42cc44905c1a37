"""Runs until it is stopped, or until the attempt given by --succeed-at. On SIGTERM it "saves", and exits 0."""

import argparse
import os
import signal
import sys
import time

parser = argparse.ArgumentParser()
parser.add_argument("--succeed-at", type=int, help="the restart count at which to exit 0 at once")
parser.add_argument("--until", help="exit 0 once this file exists")
parser.add_argument("--ignore-term-from", type=int, default=10**9, metavar="RANK")
parser.add_argument("--save-time", type=float, default=1.5, help="longer than mpirun would allow")
parser.add_argument("--journal", help="a file to which each rank appends its restart count, again and again")
args = parser.parse_args()
rank, restart = os.environ["RANK"], int(os.environ["TORCHELASTIC_RESTART_COUNT"])


def save(*_):
    time.sleep(args.save_time)
    print(f"saved {rank}")
    sys.exit(0)


signal.signal(signal.SIGTERM, signal.SIG_IGN if int(rank) >= args.ignore_term_from else save)
print(f"ready {rank} restart {restart} pid {os.getpid()} master {os.environ['MASTER_ADDR']}")
while True:
    if args.journal:
        with open(args.journal, "a") as journal:
            journal.write(f"{restart}\n")
    if restart == args.succeed_at or (args.until and os.path.exists(args.until)):
        break
    time.sleep(0.05)
