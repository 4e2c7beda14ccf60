"""What the desk's custom pages share: permission checks, the admin's frame, and revealing."""

import functools
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from django.contrib import admin
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import reverse

P = ParamSpec("P")
R = TypeVar("R", bound=HttpResponseBase)
View = Callable[Concatenate[HttpRequest, P], R]

SET_DAYS = ("game.add_puzzle", "game.change_puzzle")


def curator(request: HttpRequest) -> User:
    """The admin lets no anonymous request reach a page."""
    return cast(User, request.user)


def demand(request: HttpRequest, *permissions: str) -> None:
    if not curator(request).has_perms(permissions):
        raise PermissionDenied


def requires(*permissions: str) -> Callable[[View[P, R]], View[P, R]]:
    def decorate(view: View[P, R]) -> View[P, R]:
        @functools.wraps(view)
        def checked(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> R:
            demand(request, *permissions)
            return view(request, *args, **kwargs)

        return checked

    return decorate


def show(request: HttpRequest, template: str, title: str, **context: Any) -> TemplateResponse:
    frame = {**admin.site.each_context(request), "title": title, "revealed": is_revealed(request)}
    return TemplateResponse(request, template, frame | context)


def is_revealed(request: HttpRequest) -> bool:
    # In the address, not the session, so that tomorrow's visit starts hidden again.
    return request.GET.get("reveal") == "1"


def address(request: HttpRequest, name: str, *args: object) -> str:
    """A desk page's address, revealed if this page is."""
    return reverse(f"admin:{name}", args=args, query={"reveal": 1} if is_revealed(request) else {})


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
