"""A newspaper on loopback, whose articles hold whatever a test pastes into them."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

ARTICLE = """<!doctype html><title>An article</title>
<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
<body style="margin: 0"><p style="height: 1400px">The story</p>%s<p style="height: 1400px">More"""


class Publisher:
    """To a browser, localhost is another site than the game's 127.0.0.1."""

    def __init__(self, host="localhost"):
        pages = self.pages = []
        asked = self.asked = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append(unquote(self.path))
                self.send_response(200)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                if self.path[1:].isdigit():
                    self.wfile.write(pages[int(self.path[1:])].encode())

            def log_message(self, *arguments):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://{host}:{self.server.server_port}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.server.shutdown()
        self.server.server_close()

    def publish(self, code, template=ARTICLE):
        """Returns the new article's address."""
        self.pages.append(template % code)
        return f"{self.url}/{len(self.pages) - 1}"
