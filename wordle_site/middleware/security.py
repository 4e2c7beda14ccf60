"""Refuses unknown hosts, oversize forms, and too many sign-ins from one address."""

from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from api.limits import Limit
from game.editions.branding import MOST_LOGO_BYTES
from game.i18n import format_number
from game.rules.lists.limits import MAX_BYTES, MEGABYTE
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
            return refuse(request, 429, "rate_limited", _("Too many sign-ins. Wait for a minute."))
        return get_response(request)

    return middleware


class BodySizeMiddleware(MiddlewareMixin):
    """Refuses a form by its stated size, before the CSRF check reads it and writes it to disk."""

    def process_view(
        self, request: HttpRequest, view: Any, *arguments: Any
    ) -> HttpResponseBase | None:
        length = request.META.get("CONTENT_LENGTH", "")
        # Django keeps a body of up to this size in memory.
        if not length.isdecimal() or int(length) <= settings.FILE_UPLOAD_MAX_MEMORY_SIZE:
            return None
        may_upload = request.user.is_staff and getattr(view, "takes_uploads", False)
        if may_upload and int(length) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return None
        if may_upload:
            most = {"list": MAX_BYTES // MEGABYTE, "logo": MOST_LOGO_BYTES // MEGABYTE}
            limit = _("A list can be up to %(list)s MB, and a logo %(logo)s MB.") % most
        else:
            size = format_number(settings.FILE_UPLOAD_MAX_MEMORY_SIZE / MEGABYTE)
            limit = _("A form can hold %(size)s MB.") % {"size": size}
            limit += "" if request.user.is_staff else " " + _("To upload more, sign in first.")
        message = _("That is too large, so nothing was saved.")
        return refuse(request, 413, "too_large", f"{message} {limit}")
