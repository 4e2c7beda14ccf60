"""What `wordle serve` gives gunicorn: `--config python:wordle_site.gunicorn_config`."""

import os

wsgi_app = "wordle_site.wsgi"
workers = min(os.cpu_count() or 1, 4)
# An idle or half-sent request holds a thread. Threads start only as they are needed.
worker_class = "gthread"
threads = 256
# Long enough for one connection to carry a player from one guess to the next.
keepalive = 15
# Within the ten seconds that Docker allows, however long a half-sent request dawdles.
graceful_timeout = 8
preload_app = True
control_socket_disable = True
loglevel = "warning"
# Django decides which forwarded headers to trust, from WORDLE_PROXY_COUNT.
secure_scheme_headers: dict[str, str] = {}
forwarder_headers = ""
