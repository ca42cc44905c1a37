source: https://github.com/kubeflow/trainer/issues/2041
trouble: The elastic example ran with one replica. With two, the second worker could not reach the first, at the name and
  the freshly chosen port that the rendezvous had handed out.
answer: The first worker's own name worked only inside its pod, and its Service did not carry the other port. A launcher
  should give each worker a name that its peers can resolve and reach on any port.
says: headless|(host.?name|name).{0,50}resolv|resolv\w*.{0,40}name|\bDNS\b|service.{0,60}port
succeeds: true
job:
  workers: 2
  slots: 1
  command: python train.py
  time_limit: 150s
files:
  train.py: |
    import datetime
    import os

    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo")
    rank, size = dist.get_rank(), dist.get_world_size()
    host = os.environ["MASTER_ADDR"]
    patience = datetime.timedelta(seconds=40)
    port = [None]
    if rank == 0:
        store = dist.TCPStore(host, 0, size, True, patience, wait_for_workers=False)
        port = [store.port]
    dist.broadcast_object_list(port)
    if rank != 0:
        store = dist.TCPStore(host, port[0], size, False, patience)
    print(f"master_addr={host} master_port={port[0]} group_rank={rank}", flush=True)
    store.add("joined", 1)
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(8, 2))
    model(torch.randn(4, 8)).mean().backward()
    dist.barrier()
    dist.destroy_process_group()
