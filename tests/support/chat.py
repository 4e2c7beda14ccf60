"""A stand-in for a chat's webhook, on loopback."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

SECRET = "s3cr3t"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        chat, channel = self.server, self.path.split("/")[1]
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        manner = chat.manners.get(channel, "accept")
        if manner == "hang":
            chat.released.wait(30)
        if manner != "refuse":
            chat.posts.append((channel, body["message"]))
        self.send_response(403 if manner == "refuse" else 200)
        self.end_headers()
        if manner == "refuse":
            # As some services do, it quotes the request.
            self.wfile.write(self.path.encode())

    def log_message(self, *arguments):
        pass


class StandIn(ThreadingHTTPServer):
    """`manners[channel]` is "accept", "refuse", or "hang" until `released` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.posts, self.manners, self.released = [], {}, Event()
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def address(self, channel):
        return f"json://127.0.0.1:{self.server_port}/{channel}/{SECRET}"

    def __exit__(self, *failure):
        self.released.set()
        self.shutdown()
        self.server_close()
