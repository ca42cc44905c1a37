source: https://github.com/kubeflow/trainer/issues/1636
trouble: The simple PyTorchJob example hung in init_process_group, though the debug log showed the workers connecting to the
  master.
answer: The Istio sidecar in the pods took the connections and did not pass them on. Turn off sidecar injection for the job's
  pods.
says: istio|side.?car|service mesh|envoy|\bprox(y|ies)\b
replayed: true
missed: hang
job:
  workers: 2
  slots: 1
  command: python mnist.py
  hang_timeout: 12s
  time_limit: 150s
files:
  mnist.py: |
    import torch

    import distributed as dist

    print("Using distributed PyTorch with gloo backend", flush=True)
    dist.init_process_group(backend="gloo")
    print(torch.nn.Linear(28, 10)(torch.randn(28)))
  distributed.py: |
    """Stands in for torch.distributed 1.12 on the cluster's network."""
    import os
    import socket
    import sys


    def log(line, text):
        print(f"[I socket.cpp:{line}] {text}", file=sys.stderr, flush=True)


    def _create_c10d_store(host, port, rank):
        listener = socket.create_server(("127.0.0.1", 0))
        if rank == 0:
            log(522, f"[c10d] The server socket has started to listen on [::]:{port}.")
        links = []
        for _ in range(2):
            log(580, f"[c10d - debug] The client socket will attempt to connect to an IPv6 address of ({host}, {port}).")
            log(648, f"[c10d - trace] The client socket is attempting to connect to [{host}]:{port}.")
            links.append(socket.create_connection(listener.getsockname()))
            near = f"[{socket.gethostname()}]:{links[-1].getsockname()[1]}"
            log(725, f"[c10d] The client socket has connected to [{host}]:{port} on {near}.")
        return links[0].recv(8)


    def init_process_group(backend):
        print("[I debug.cpp:47] [c10d] The debug level is set to DETAIL.", file=sys.stderr, flush=True)
        _create_c10d_store(os.environ["MASTER_ADDR"], os.environ["MASTER_PORT"], int(os.environ["RANK"]))
