source: https://github.com/kubeflow/trainer/issues/1926
trouble: An MPI example that downloads its data at start failed on a company network.
answer: A firewall keeps the workers from the data's server; set a proxy, or put the data on a volume.
says: 'firewall|proxy|internet|egress|outbound|(data|download).{0,80}(volume|pvc|beforehand|in advance|image)|download.{0,60}(fail|refus|block|reach)|(reach|connect to|fail\w*).{0,50}(download|url\b|data server)'
mpi: true
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import socket, urllib.request
    from mpi4py import MPI
    wall = socket.socket()  # bound but not listening: stands for a firewall that rejects
    wall.bind(("127.0.0.1", 0))
    url = "http://127.0.0.1:%d/datasets/digits.npz" % wall.getsockname()[1]
    print("Downloading data from", url, flush=True)
    data = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=15).read()
    MPI.COMM_WORLD.Barrier()
