"""What the desk's custom pages share: permission checks, links, the frame, and revealing."""

import functools
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from urllib.parse import urljoin

import segno
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import get_script_prefix, reverse
from django.utils.safestring import SafeString, mark_safe

from game.admin import access
from game.models import Edition
from game.models.editions import MAIN_ID

P = ParamSpec("P")
R = TypeVar("R", bound=HttpResponseBase)
View = Callable[Concatenate[HttpRequest, P], R]

EDITION = "wordle.desk.edition"
_CURATES = "wordle.desk.curates"
MOST_NAMED = 5
SET_DAYS = ("game.add_puzzle", "game.change_puzzle")
# Words stay revealed from one of these pages to the next.
_CALENDAR = {"game_calendar", "game_month", "game_day", "game_fill", "game_clear"}


def curator(request: HttpRequest) -> User:
    """The admin lets no anonymous request reach a page."""
    return cast(User, request.user)


def edition(request: HttpRequest) -> Edition:
    """The edition whose desk this is, as the database had it during this request."""
    if EDITION not in request.META:
        request.META[EDITION] = Edition.objects.get(pk=MAIN_ID)
    return cast(Edition, request.META[EDITION])


def curates(request: HttpRequest) -> bool:
    """Whether the account may do everything at this desk."""
    if _CURATES not in request.META:
        user = curator(request)
        own = user.is_active and access.curated_by(user).filter(pk=edition(request).pk).exists()
        request.META[_CURATES] = own
    return bool(request.META[_CURATES])


def may(request: HttpRequest, *permissions: str) -> bool:
    """Whether the account may do all of these at this desk."""
    user = curator(request)

    def has(permission: str) -> bool:
        if not access.is_for_an_edition(permission):
            return user.has_perm(permission)
        return (edition(request).is_main and user.has_perm(permission)) or curates(request)

    return all(map(has, permissions))


def demand(request: HttpRequest, *permissions: str) -> None:
    if not may(request, *permissions):
        raise PermissionDenied


def requires(*permissions: str) -> Callable[[View[P, R]], View[P, R]]:
    def decorate(view: View[P, R]) -> View[P, R]:
        @functools.wraps(view)
        def checked(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> R:
            demand(request, *permissions)
            return view(request, *args, **kwargs)

        return checked

    return decorate


def explain_refusal(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @functools.wraps(view)
    def explained(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except PermissionDenied:
            page = show(request, "admin/game/forbidden.html", "Your account cannot do that")
            page.status_code = 403
            return page

    return explained


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    page = show(request, "admin/game/not_found.html", "Page not found")
    page.status_code = 404
    return page.render()


def show(request: HttpRequest, template: str, title: str, **context: Any) -> TemplateResponse:
    frame = {**admin.site.each_context(request), "title": title, "revealed": is_revealed(request)}
    return TemplateResponse(request, template, frame | context)


def is_revealed(request: HttpRequest) -> bool:
    # In the address, not the session, so that tomorrow's visit starts hidden again.
    return request.GET.get("reveal") == "1"


def address(request: HttpRequest, name: str, *args: object) -> str:
    """The address of another page of this desk. Templates reach this as `desk_url`."""
    query = {"reveal": 1} if name in _CALENDAR and is_revealed(request) else {}
    return reverse(f"admin:{name}", args=args, query=query)


def public_address(request: HttpRequest, name: str, *args: object) -> str:
    """The whole address of a player's page in this edition."""
    path = f"{settings.SUB_PATH}/{edition(request).path}{_from_site_root(name, args)}"
    return urljoin(settings.PUBLIC_URL or request.build_absolute_uri(), path)


def desk_of(edition: Edition, name: str = "index", *args: object) -> str:
    """The address of a page of any edition's desk: its home, unless another is named."""
    page = _from_site_root(f"admin:{name}", args).removeprefix("admin/")
    return f"{settings.SUB_PATH}/admin/{edition.path}{page}"


def _from_site_root(name: str, args: tuple[object, ...]) -> str:
    return reverse(name, settings.ROOT_URLCONF, args).removeprefix(get_script_prefix())


def qr_code(address: str) -> SafeString:
    """Inline SVG that fills its box. Dark on white in either theme, which every camera reads."""
    code = segno.make_qr(address, error="m")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr-code", lineclass=None)
    return mark_safe(svg.replace("<svg", '<svg role="img" aria-label="QR code of the address"', 1))


def some_of(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
