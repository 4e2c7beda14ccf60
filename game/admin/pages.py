"""What the admin's own views share: rendering, URLs, and whether words are revealed."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urljoin, urlsplit

import segno
from django.conf import settings
from django.contrib import admin
from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.urls import get_script_prefix, reverse
from django.utils.functional import Promise
from django.utils.safestring import mark_safe

from game.admin.request import AdminRequest
from game.editions import curators
from game.models import Edition

MOST_NAMED = 5
# Words stay revealed from one of these pages to the next.
_CALENDAR = {"game_calendar", "game_month", "game_day", "game_fill", "game_clear"}


def forbidden(request: AdminRequest) -> HttpResponse:
    superusers = curators.accounts().filter(is_superuser=True).order_by("pk")[:3]
    title = "Your account cannot do that"
    page = render(request, "admin/forbidden.html", title, superusers=superusers)
    page.status_code = 403
    return page


def not_found(request: AdminRequest, exception: Exception) -> HttpResponse:
    page = render(request, "admin/not_found.html", "Page not found")
    page.status_code = 404
    return page.render()


def render(
    request: AdminRequest, template: str, title: str | Promise, **context: Any
) -> TemplateResponse:
    common = {**admin.site.each_context(request), "title": title, "revealed": is_revealed(request)}
    return TemplateResponse(request, template, common | context)


def is_in_admin(request: AdminRequest) -> bool:
    return request.path.startswith(f"{settings.SUB_PATH}/admin/")


def is_revealed(request: AdminRequest) -> bool:
    # In the URL, not the session, so that tomorrow's visit starts hidden again.
    return request.GET.get("reveal") == "1"


def admin_url(request: AdminRequest, name: str, *args: object) -> str:
    """The URL of another admin page of this edition. There is a template tag of the same name."""
    query = {"reveal": 1} if name in _CALENDAR and is_revealed(request) else {}
    return reverse(f"admin:{name}", args=args, query=query)


def public_url(request: AdminRequest, name: str, *args: object) -> str:
    """The absolute URL of a player's page in this edition."""
    path = f"{settings.SUB_PATH}/{request.edition.path}{_from_site_root(name, args)}"
    return urljoin(settings.PUBLIC_URL or request.build_absolute_uri(), path)


def edition_admin_url(edition: Edition, name: str = "index", *args: object) -> str:
    """The URL of an admin page of any edition: its home, unless another is named."""
    page = _from_site_root(f"admin:{name}", args).removeprefix("admin/")
    return f"{settings.SUB_PATH}/admin/{edition.path}{page}"


def site_admin_url(name: str) -> str:
    """The URL of an admin page that is the whole site's, from inside any edition."""
    return f"{settings.SUB_PATH}/{_from_site_root(f'admin:{name}', ())}"


def _from_site_root(name: str, args: tuple[object, ...]) -> str:
    return reverse(name, settings.ROOT_URLCONF, args).removeprefix(get_script_prefix())


def is_local(address: str) -> bool:
    """Whether it is of no use to anyone else, as when the curator came by localhost."""
    host = urlsplit(address).hostname or ""
    try:
        is_own = ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        is_own = host.rpartition(".")[2] == "localhost"
    return is_own and not settings.PUBLIC_URL


def qr_code(address: str) -> str:
    """Inline SVG that fills its box. Dark on white in either theme, which every camera reads."""
    if is_local(address):
        return ""
    code = segno.make_qr(address, error="m")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr-code", lineclass=None)
    return mark_safe(svg.replace("<svg", '<svg role="img" aria-label="QR code of the address"', 1))


def some_of(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
