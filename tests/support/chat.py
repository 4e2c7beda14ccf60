"""A stand-in for a chat's webhook, on loopback."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

SECRET = "s3cr3t"
SET_UP = """
from game.play import daily
from game import editions
from game import history
from members.chat import connecting
for slug, address in {}.items():
    edition = editions.create(slug, history.command_line_user(), members_only=True)
    daily.describe(edition=edition)
    connecting.set_address(address, history.command_line_user(), edition=edition)
"""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        chat, channel = self.server, self.path.split("/")[1]
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        manner = chat.manners.get(channel, 200)
        chat.requests += 1
        if manner == "hang":
            chat.released.wait(30)
        if manner in (200, "hang", "drop"):
            chat.posts.append((channel, body.get("message") or body["text"]))
        if manner != "drop":
            self.send_response(200 if manner == "hang" else manner)
            self.send_header("Location", "/elsewhere/")
            self.end_headers()
            # As some services do, it quotes the request.
            self.wfile.write(self.path.encode())

    def log_message(self, *arguments):
        pass


class StandIn(ThreadingHTTPServer):
    """`manners[channel]` is a status, "drop" the connection, or "hang" until `released` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.posts, self.manners, self.released = [], {}, Event()
        self.requests = 0
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def address(self, channel):
        return f"json://127.0.0.1:{self.server_port}/{channel}/{SECRET}"

    def days(self):
        """The days of the month that each post has."""
        headings = (re.findall(r", (\d+) \w+ 20\d\d$", text, re.M) for _, text in self.posts)
        return [[int(day) for day in days] for days in headings]

    def __exit__(self, *failure):
        self.released.set()
        self.shutdown()
        self.server_close()
