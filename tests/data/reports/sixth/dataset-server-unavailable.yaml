source: https://github.com/kubeflow/pytorch-operator/issues/325
trouble: >-
  The example job failed on every rank while it fetched its dataset, with HTTP status 503.
answer: >-
  The dataset's server was down, and the job was not at fault. Use a mirror or a stored copy, or try later.
says: "mirror|(server|site|host).{0,50}(is down|was down|overloaded|outage|not available|is unavailable)\
  |(try|run).{0,20}(again|later)|\\bretr(y|ies)|(data|dataset|file|download).{0,80}(volume|in the image|beforehand)"
replayed: true
job:
  workers: 2
  slots: 1
  command: python mnist.py
  time_limit: 150s
files:
  mnist.py: |
    from urllib.request import ProxyHandler, build_opener

    import torch.distributed as dist

    import origin

    dist.init_process_group("gloo")
    url = f"{origin.start()}/mnist/train-images-idx3-ubyte.gz"
    print("Downloading", url, flush=True)
    images = build_opener(ProxyHandler({})).open(url, timeout=10).read()
  origin.py: |
    """Stands in for the dataset's web server."""
    from http.server import BaseHTTPRequestHandler, HTTPServer
    from threading import Thread


    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(503)

        def log_message(self, *args):
            pass


    def start():
        server = HTTPServer(("127.0.0.1", 0), Handler)
        Thread(target=server.serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}"
