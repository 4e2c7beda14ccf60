"""The site's own middleware. `settings.MIDDLEWARE` has the order."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]

API_PATH = "/api/"
HEALTH_PATH = "/healthz"
