"""Refuses unknown hosts, and too many sign-ins from one address."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port

from api.limits import Limit
from wordle_site.middleware import HEALTH_PATH, Handler
from wordle_site.middleware.errors import refuse

_sign_in_limit = Limit("sign-in", divisor=50)


def _allow_bound_address(request: HttpRequest) -> bool:
    """Bound to 0.0.0.0, the site learns each of this machine's addresses as it is reached."""
    connection = request.META.get("gunicorn.socket")
    host, _ = split_domain_port(request.META.get("HTTP_HOST", ""))
    if settings.PUBLIC_URL or connection is None or not host:
        return False
    if (host.strip("[]"),) != connection.getsockname()[:1]:
        return False
    settings.ALLOWED_HOSTS.append(host)
    return True


def check_host(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            request.get_host()
        except DisallowedHost:
            # A load balancer's health check names the machine, not the site.
            if request.path_info != HEALTH_PATH and not _allow_bound_address(request):
                message = (
                    "This site does not know the address that you used: "
                    "set WORDLE_URL to the address that players open."
                )
                return refuse(request, 400, "invalid_host", message)
        return get_response(request)

    return middleware


def limit_sign_ins(get_response: Handler) -> Handler:
    """django-axes guards each name. This stops one address from trying name after name."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        signing_in = request.method == "POST" and request.path_info == "/admin/login/"
        if signing_in and not _sign_in_limit.allows(request):
            return refuse(request, 429, "rate_limited", "Too many sign-ins. Wait for a minute.")
        return get_response(request)

    return middleware
