"""What the organiser's pages share: who may see them, and lists of members by name."""

import functools
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from django.core.exceptions import BadRequest
from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse

from game.admin import pages
from game.admin.pages import P, R, View
from game.models import Edition
from members.models import Member
from members.models.roster import MemberQuerySet

T = TypeVar("T")

MANAGE = "game.change_edition"
MEMBERS_A_PAGE = 100
_ID = re.compile("[0-9]{1,18}")
_DIGITS = re.compile("[0-9]+")


def has_members(edition: Edition) -> bool:
    """An edition that was opened keeps its members until they are removed."""
    return edition.members_only or Member.everywhere.of(edition).exists()


def requires(*permissions: str) -> Callable[[View[P, R]], View[P, R]]:
    """As `pages.requires`, for a page that an edition without members does not have."""

    def decorate(view: View[P, R]) -> View[P, R]:
        @functools.wraps(view)
        def checked(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> R:
            pages.demand(request, *permissions)
            if not has_members(pages.edition(request)):
                raise Http404
            return view(request, *args, **kwargs)

        return checked

    return decorate


def show(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    return pages.show(request, f"admin/members/{template}", title, **context)


def show_tab(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    waiting = members(request).waiting().count()
    tabs = {
        "Members": "game_members",
        "Add names": "game_members_add",
        "Links and cards": "game_members_links",
        f"Joining ({waiting:,} waiting)" if waiting else "Joining": "game_joining",
    }
    addresses = [(name, pages.address(request, route)) for name, route in tabs.items()]
    return show(request, template, title, tabs=addresses, **context)


def members(request: HttpRequest) -> MemberQuerySet:
    return Member.everywhere.of(pages.edition(request))


def home_address(request: HttpRequest) -> str:
    return pages.public_address(request, "home")


def read_ids(texts: Iterable[str]) -> list[int]:
    ids = [part for text in texts for part in text.split(",")]
    if len(ids) > MEMBERS_A_PAGE or not all(map(_ID.fullmatch, ids)):
        raise BadRequest("There is no such member.")
    return [int(each) for each in ids]


def chosen(request: HttpRequest) -> list[Member]:
    """The approved members that the address picks, by name: all, unless it says otherwise.

    Sorted and searched here, since SQLite knows the case of a to z alone.
    """
    picked = members(request).approved()
    for name, lookup in [("member", "pk__in"), ("since", "pk__gte"), ("until", "pk__lte")]:
        if ids := read_ids(request.GET.getlist(name)):
            picked = picked.filter(**{lookup: ids if name == "member" else ids[0]})
    wanted = _plain(request.GET.get("q", "").strip())
    return sorted((each for each in picked if wanted in _plain(each.name)), key=_order)


def page_of(request: HttpRequest, rows: Sequence[T], size: int = MEMBERS_A_PAGE) -> Page[T]:
    return Paginator(rows, size).get_page(request.GET.get("page"))


def _plain(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in parts if not unicodedata.combining(char))


def _order(member: Member) -> str:
    """Émile stands by Emily, and Pupil 2 before Pupil 10."""
    return _DIGITS.sub(lambda number: number[0].zfill(9), _plain(member.name))
