"""What the organiser's pages share: who may see them, and lists of members by name."""

import functools
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar, cast

from django import forms
from django.core.exceptions import BadRequest, ValidationError
from django.core.paginator import Page
from django.http import Http404, HttpResponse
from django.utils.functional import SimpleLazyObject

from game import editions
from game.admin import access, pages
from game.admin.access import View
from game.admin.request import AdminRequest
from game.models import Edition
from members import names, teams
from members.admin.team_words import team_words
from members.models import Member
from members.models.roster import MemberQuerySet

T = TypeVar("T")

MANAGE = "game.change_edition"
SEE_GAMES = ("game.view_puzzle", "game.view_tally")
MEMBERS_A_PAGE = 100
# In the query string, in place of a team's key.
NO_TEAM = "none"
_ID = re.compile("[0-9]{1,18}")


def has_members(edition: Edition) -> bool:
    """An edition that was opened keeps its members until they are removed."""
    return edition.members_only or Member.objects.of(edition).exists()


def requires(*permissions: str) -> Callable[[View], View]:
    """As `access.requires`, for a page that an edition without members does not have."""

    def decorate(view: View) -> View:
        @functools.wraps(view)
        def checked(request: AdminRequest, **kwargs: Any) -> Any:
            access.check(request, *permissions)
            if not has_members(request.edition):
                raise Http404
            return view(request, **kwargs)

        return cast(View, checked)

    return decorate


def render(request: AdminRequest, template: str, title: str, **context: Any) -> HttpResponse:
    context["parent"] = "admin/members/page.html"  # For those that extend confirm.html.
    context["team_words"] = team_words(request.edition)
    if request.edition.has_team_clocks and not request.edition.members_only:
        context["opens_when"] = editions.switch_caution(request.edition)
    context.setdefault("teams", SimpleLazyObject(lambda: teams.listed(request.edition)))
    return pages.render(request, f"admin/members/{template}", title, **context)


def members(request: AdminRequest) -> MemberQuerySet:
    return Member.objects.of(request.edition)


def game_address(request: AdminRequest) -> str:
    return pages.public_url(request, "home")


def read_ids(texts: Iterable[str]) -> list[int]:
    ids = [part for text in texts for part in text.split(",")]
    if len(ids) > MEMBERS_A_PAGE or not all(map(_ID.fullmatch, ids)):
        raise BadRequest("There is no such member.")
    return [int(each) for each in ids]


def chosen(request: AdminRequest) -> list[Member]:
    """The approved members that the query string picks, by name: all, unless it says otherwise."""
    picked = members(request).approved().select_related("team")
    if team := request.GET.get("team"):
        picked = picked.filter(team=None if team == NO_TEAM else read_ids([team])[0])
    for name, lookup in [("member", "pk__in"), ("since", "pk__gte"), ("until", "pk__lte")]:
        if ids := read_ids(request.GET.getlist(name)):
            picked = picked.filter(**{lookup: ids if name == "member" else ids[0]})
    wanted = names.folded(request.GET.get("q", "").strip())
    found = (each for each in picked if wanted in names.folded(each.name))
    return sorted(found, key=lambda each: names.order(each.name))


def page_of(request: AdminRequest, rows: Sequence[T], size: int = MEMBERS_A_PAGE) -> Page[T]:
    return pages.page_of(request, rows, size)


def show_refusal(form: forms.Form, refusal: ValidationError) -> None:
    """Beside the name, if that is what was refused."""
    form.add_error("name" if refusal.code in ("invalid_name", "name_taken") else None, refusal)
