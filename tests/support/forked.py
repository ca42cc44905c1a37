"""The command line in a fork of a process that has already imported it. Those imports are most of a short command."""

import multiprocessing
import os
import sys

_FORKS = multiprocessing.get_context("forkserver")
_OURS = "cli.main cli.running cli.inspecting cli.pools cli.slurm.submitting cluster.submit cluster.pool.pool"
_FORKS.set_forkserver_preload([__name__, "kubernetes", *(f"mpilaunch.{name}" for name in _OURS.split())])


def _become_the_command(arguments, env, cwd, streams):
    from mpilaunch.__main__ import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for fd, path in enumerate(streams):
        os.dup2(os.open(path, os.O_WRONLY if fd else os.O_RDONLY), fd)
    sys.argv = ["mpilaunch", *arguments]
    main()


class ForkedCommand:
    """As much of Popen as the tests use. `streams` are the files for standard input, output and error."""

    def __init__(self, arguments, env, cwd, streams):
        self._process = _FORKS.Process(target=_become_the_command, args=(arguments, env, cwd or os.getcwd(), streams))
        self._process.start()
        self.kill, self.wait = self._process.kill, self._process.join

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def send_signal(self, number):
        os.kill(self._process.pid, number)
