source: https://github.com/kubeflow/mpi-operator/issues/40
trouble: The Horovod example failed at the start with a connection error between the pods, on every restart. With the host's
  network it had worked.
answer: 'The pod network was broken: Calico''s agent was not running on some nodes. Repair the network plug-in on those
  nodes.'
says: calico|\bCNI\b|network plug.?in|(pod|cluster|overlay)('s)? network|pod.to.pod|network.{0,30}between (the )?(pods|nodes|workers)
mpi: true
replayed: true
job:
  workers: 2
  slots: 1
  command: python mnist.py
  env:
    PYTHONPATH: site-packages
  time_limit: 150s
files:
  mnist.py: |
    import horovod.tensorflow as hvd

    hvd.init()
    print("training on rank", hvd.rank(), flush=True)
  site-packages/horovod/__init__.py: |
    __version__ = "0.13.10"
  site-packages/horovod/tensorflow/__init__.py: |
    from horovod.common import init, rank
  site-packages/horovod/common/__init__.py: |
    import os
    import socket
    import sys
    import time

    from mpi4py import MPI

    TEXT = """\
    ------------------------------------------------------------
    A process or daemon was unable to complete a TCP connection
    to another process:
      Local host:    {}
      Remote host:   192.0.2.25
    This is usually caused by a firewall on the remote host. Please
    check that any firewall (e.g., iptables) has been disabled and
    try again.
    ------------------------------------------------------------"""


    def rank():
        return MPI.COMM_WORLD.rank


    def init():
        if rank() == 1:
            time.sleep(2)
            print(TEXT.format(socket.gethostname()), file=sys.stderr, flush=True)
            os._exit(1)
        MPI.COMM_WORLD.Barrier()
  site-packages/horovod-0.13.10.dist-info/METADATA: |
    Metadata-Version: 2.1
    Name: horovod
    Version: 0.13.10
