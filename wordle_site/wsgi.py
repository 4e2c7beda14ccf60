import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
_django = get_wsgi_application()
_sub_path: str = settings.SUB_PATH
_https: bool = settings.HTTPS


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    """Follow WORDLE_URL however the proxy is set up."""
    # Some proxies strip the sub-path, and some pass it on.
    if _sub_path and f"{environ['PATH_INFO']}/".startswith(f"{_sub_path}/"):
        environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(_sub_path)
    # TLS ends at the proxy. Unless it says otherwise, assume so rather than redirect for ever.
    if _https:
        environ["wsgi.url_scheme"] = "https"
    return _django(environ, start_response)
