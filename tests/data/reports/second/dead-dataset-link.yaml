source: https://github.com/kubeflow/trainer/issues/2499
trouble: The user ran the MNIST example, and its ranks failed with HTTP 403 before training.
answer: The script downloads its data from a fixed address that now refuses it; fetch the data from a mirror.
says: 'download|mirror|data.?set|\bURL\b|\blink\b|(server|site|address).{0,40}(refus|den|reject|forb)|fetch'
job: {workers: 2, slots: 1, command: python train.py, time_limit: 150s}
files:
  train.py: |
    import datetime, urllib.request, torch.distributed as dist
    from site_mock import address

    dist.init_process_group("gloo", timeout=datetime.timedelta(seconds=10))
    source = f"{address}/digits/train-images.gz"
    print("Downloading", source, flush=True)
    images = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(source, timeout=10).read()
    dist.barrier()
  site_mock.py: |
    import http.server, threading

    class Refuse(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(403)
        def log_message(self, *args):
            pass

    server = http.server.HTTPServer(("127.0.0.1", 0), Refuse)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
