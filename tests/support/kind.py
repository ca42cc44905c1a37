"""Builds the tests' images with Docker, and loads them into the kind cluster that the argument names."""

import subprocess
import sys

from . import testbed

if __name__ == "__main__":
    for name in testbed.ALL_IMAGES:
        subprocess.run(["docker", "build", *testbed.build_arguments(name)], check=True)
        subprocess.run(["kind", "load", "docker-image", "--name", sys.argv[1], testbed.image(name)], check=True)
