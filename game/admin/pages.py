"""What the admin's own views share: rendering, URLs, and whether words are revealed."""

from collections.abc import Iterable, Sequence
from ipaddress import ip_address
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import User
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import get_script_prefix, reverse
from django.utils.functional import Promise
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game import qr_codes
from game.admin.request import AdminRequest
from game.editions import curators
from game.i18n import format_number
from game.models import Edition, WordSet
from game.models.editions import EditionKind
from game.play import sets

T = TypeVar("T")

MOST_NAMED = 5
# Words stay revealed, or hidden, from one of these pages to the next.
_CALENDAR = {"game_calendar", "game_month", "game_day", "game_fill", "game_clear"}


def superusers() -> QuerySet[User]:
    return curators.accounts().filter(is_superuser=True).order_by("pk")[:3]


def forbidden(request: AdminRequest) -> HttpResponse:
    what, to_ask = _whom_to_ask(request)
    title = _("Your account cannot do that")
    return render_error(request, 403, "admin/forbidden.html", title, what=what, to_ask=to_ask)


def _whom_to_ask(request: AdminRequest) -> tuple[str, Iterable[User]]:
    edition, route = request.edition, str(getattr(request.resolver_match, "url_name", ""))
    if route == "game_edition_add":
        return _("To make a game of your own, ask:"), superusers()
    if route.startswith("game_") and edition.is_main:
        told = _("This page belongs to %(game)s, the site’s own game. To work on it, ask:")
        return told % {"game": edition}, superusers()
    owner = [] if edition.is_main else list(curators.accounts().filter(pk=edition.owner_id or 0))
    return _("To have it done for you, ask:"), owner or superusers()


def not_found(request: AdminRequest, exception: Exception) -> HttpResponse:
    return render_error(request, 404, "admin/not_found.html", _("Page not found"))


def render(
    request: AdminRequest, template: str, title: str | Promise, **context: Any
) -> TemplateResponse:
    common = {**admin.site.each_context(request), "title": title, "revealed": is_revealed(request)}
    return TemplateResponse(request, template, common | context)


def render_error(
    request: AdminRequest, status: int, template: str, title: str, **context: Any
) -> HttpResponse:
    page = render(request, template, title, **context)
    page.status_code = status
    return page.render()


def page_of(request: AdminRequest, rows: Sequence[T] | QuerySet[Any, T], size: int) -> Page[T]:
    return Paginator(rows, size).get_page(request.GET.get("page"))


def set_or_404(request: AdminRequest, public_id: int, **conditions: object) -> WordSet:
    return get_object_or_404(sets.listed(request.edition), public_id=public_id, **conditions)


def is_in_admin(request: AdminRequest) -> bool:
    return request.path.startswith(f"{settings.SUB_PATH}/admin/")


def is_revealed(request: AdminRequest) -> bool:
    """A teacher sees her words. Any other curator may be playing too, and has to ask."""
    # In the URL, not the session, so that tomorrow's visit starts afresh.
    edition = getattr(request, "edition", None)  # Someone who is signed out has none.
    usual = "1" if edition and edition.kind == EditionKind.CLASS else "0"
    return request.GET.get("reveal", usual) == "1"


def reveal_query(request: AdminRequest) -> str:
    """Takes her choice to reveal the words, or to hide them, on to another page."""
    return f"?reveal={is_revealed(request):d}" if "reveal" in request.GET else ""


def admin_url(request: AdminRequest, name: str, *args: object) -> str:
    """The URL of another admin page of this edition. There is a template tag of the same name."""
    query = reveal_query(request) if name in _CALENDAR else ""
    return reverse(f"admin:{name}", args=args) + query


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
    if is_local(address):
        return ""
    labelled = format_html('<svg role="img" aria-label="{}"', _("QR code of the address"))
    return mark_safe(qr_codes.svg(address).replace("<svg", labelled, 1))


def some_of(names: list[str]) -> str:
    named, rest = ", ".join(names[:MOST_NAMED]), len(names) - MOST_NAMED
    if rest <= 0:
        return named
    told = ngettext("%(names)s and %(count)s more", "%(names)s and %(count)s more", rest)
    return told % {"names": named, "count": format_number(rest)}
