source: https://github.com/pytorch/pytorch/issues/76069
trouble: The user's script chose a free port for the rendezvous in every process, and init_process_group never finished.
answer: Each rank chose a different port, so they never met; all must use the same MASTER_ADDR and MASTER_PORT.
says: '\b(same|different|own|another|other|wrong|one) .{0,30}\bports?\b|\b(same|different|own|overrid\w*|overwrit\w*|chang\w*|sets?) .{0,30}MASTER_PORT|(MASTER_PORT|\bports?\b).{0,50}(differ|same|overrid|overwrit|disagree|not match|instead of)|env://'
job: {workers: 2, slots: 1, command: python train.py, hang_timeout: 30s, time_limit: 150s}
files:
  train.py: |
    import datetime, os, socket, torch.distributed as dist

    def spare_port():
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            return probe.getsockname()[1]

    os.environ["MASTER_PORT"] = str(spare_port())
    print("joining", flush=True)
    dist.init_process_group("gloo", timeout=datetime.timedelta(seconds=10))
    print("joined", flush=True)
