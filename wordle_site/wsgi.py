import gc
import os
import re
from collections.abc import Iterable
from importlib import import_module
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import connection, reset_queries

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
# Modules are never garbage. Frozen, they also stay shared between gunicorn's workers.
gc.disable()
_django = get_wsgi_application()
import_module(settings.ROOT_URLCONF)
gc.freeze()
gc.enable()

from game.worker import backlog  # noqa: E402 (models load only once Django is set up)
from members.chat import scheduler  # noqa: E402

_sub_path: str = settings.SUB_PATH
_https: bool = settings.HTTPS
_NEEDLESS_PARAMETER = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)

# These would slow every guess. Neither kind of cache has anything to close, and only debugging
# logs queries.
request_finished.disconnect(close_caches)
if not settings.DEBUG:
    request_started.disconnect(reset_queries)

if connection.vendor == "postgresql":
    from wordle_site import postgres

    postgres.limit_waits()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Here too for servers that lack our gunicorn settings.
    backlog.start()
    scheduler.start()
    # Some proxies strip the sub-path, and some pass it on.
    if _sub_path and f"{environ['PATH_INFO']}/".startswith(f"{_sub_path}/"):
        environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(_sub_path)
    # TLS ends at the proxy. Unless it says otherwise, assume so rather than redirect for ever.
    if _https:
        environ["wsgi.url_scheme"] = "https"
    # Everything here is UTF-8, and Django crashes on parameters such as charset=hex.
    if ";" in environ.get("CONTENT_TYPE", ""):
        environ["CONTENT_TYPE"] = _NEEDLESS_PARAMETER.sub("", environ["CONTENT_TYPE"])
    # Django reads no further than Content-Length, which a chunked request lacks.
    if "HTTP_TRANSFER_ENCODING" in environ and environ.get("wsgi.input_terminated"):
        environ["CONTENT_LENGTH"] = str(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    response = _django(environ, start_response)
    # gunicorn would drop the body itself, but with a warning for each monitor's visit.
    if environ["REQUEST_METHOD"] == "HEAD":
        response.close()
        return []
    return response
