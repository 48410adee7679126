"""A chat service on loopback, which takes notices, refuses them or hangs."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from tests.web.serving import HOST, PATIENCE

TOKEN = "s3cret-t0ken"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.notices.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.answering.wait(PATIENCE)
        self.send_response(self.server.status)
        self.end_headers()

    def log_message(self, *_):
        pass


class Listener(ThreadingHTTPServer):
    def __init__(self):
        super().__init__((HOST, 0), _Handler)
        self.address = f"json://{HOST}:{self.server_port}/{TOKEN}?rto={PATIENCE}"
        self.notices = []
        self.status = 200
        self.answering = Event()
        self.answering.set()

    @property
    def texts(self):
        return [notice["message"] for notice in self.notices]

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()
