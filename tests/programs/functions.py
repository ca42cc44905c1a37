"""A user's program with an Executor. Its argument is the image, and it prints what it finds as JSON."""

import concurrent.futures as futures
import json
import os
import signal
import sys
import time
import traceback

import mpilaunch


class Diverged(Exception):
    pass


def summed(scale):
    from mpi4py import MPI

    print("hello from", os.environ["RANK"])
    return MPI.COMM_WORLD.allreduce(int(os.environ["RANK"])) * scale, os.environ["RANK"], os.getpid()


def failing(how):
    if os.environ["RANK"] != "2":
        time.sleep(1000)
    if how == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    raise Diverged("at step", 7)


def outcome(future):
    error = future.exception()
    text = "".join(traceback.format_exception(error))
    return [type(error).__name__, isinstance(error, Diverged) and error.args, future.cause and future.cause.code, text]


found, offset = {}, 10
with mpilaunch.Executor(image=sys.argv[1], workers=2, slots=2, secret_env="TOKEN", grace=1) as executor:
    first, second = executor.submit(summed, 1), executor.submit(summed, scale=2)
    found["results"] = [each.results() for each in futures.as_completed([first, second])]
    found["mapped"] = list(executor.map(lambda n: (n + offset, len(os.environ["TOKEN"])), [1, 2]))
    found["raised"], found["killed"] = (outcome(executor.submit(failing, how)) for how in ("raises", "killed"))
    running, waiting = (executor.submit(time.sleep, 1000) for _ in range(2))
    while not running.running():
        time.sleep(0.05)
    found["cancelled"] = [waiting.cancel(), running.cancel(), len(futures.wait([running, waiting]).done)]
    found["afterwards"] = executor.submit(len, "abc").result()
print(json.dumps(found))
