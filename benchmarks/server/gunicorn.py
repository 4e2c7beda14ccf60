"""Our gunicorn settings for any stack: without the hooks, which need our site."""

from wordle_site.gunicorn_config import *  # noqa: F403

del post_worker_init, worker_exit  # noqa: F821
