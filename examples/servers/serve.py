"""Stands where an inference server would: it answers a batch of points with their labels."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer


class Teacher(BaseHTTPRequestHandler):
    def do_POST(self):
        points = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps([3 * x - 2 * y + 1 for x, y in points]).encode())

    def log_message(self, *_):
        pass


print("serving")
HTTPServer(("", 8000), Teacher).serve_forever()
