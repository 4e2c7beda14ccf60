"""What the desk's custom pages share: permission checks, links, the frame, and revealing."""

import functools
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from urllib.parse import urljoin

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import reverse

P = ParamSpec("P")
R = TypeVar("R", bound=HttpResponseBase)
View = Callable[Concatenate[HttpRequest, P], R]

MOST_NAMED = 5
SET_DAYS = ("game.add_puzzle", "game.change_puzzle")
# Words stay revealed from one of these pages to the next.
_CALENDAR = {"game_calendar", "game_month", "game_day", "game_fill", "game_clear"}


def curator(request: HttpRequest) -> User:
    """The admin lets no anonymous request reach a page."""
    return cast(User, request.user)


def may(request: HttpRequest, *permissions: str) -> bool:
    return curator(request).has_perms(permissions)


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


def show(request: HttpRequest, template: str, title: str, **context: Any) -> TemplateResponse:
    frame = {**admin.site.each_context(request), "title": title, "revealed": is_revealed(request)}
    return TemplateResponse(request, template, frame | context)


def is_revealed(request: HttpRequest) -> bool:
    # In the address, not the session, so that tomorrow's visit starts hidden again.
    return request.GET.get("reveal") == "1"


def address(request: HttpRequest, name: str, *args: object) -> str:
    """The address of another desk page. Templates reach this as `desk_url`."""
    query = {"reveal": 1} if name in _CALENDAR and is_revealed(request) else {}
    return reverse(f"admin:{name}", args=args, query=query)


def public_address(request: HttpRequest, name: str, *args: object) -> str:
    """The whole address of a player's page."""
    return urljoin(settings.PUBLIC_URL or request.build_absolute_uri(), reverse(name, args=args))


def some_of(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
