"""The grid of results: members by days, by a set's words or by links."""

import functools
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Count, Max
from django.http import Http404
from django.utils.translation import gettext as _

from game.admin import pages
from game.admin.request import AdminRequest
from game.models import Edition, Kind, Puzzle
from game.play import sets
from game.schedule import playing_days
from members import progress
from members.admin import common
from members.models import Member
from members.progress import AHEAD, NOT_BEGUN, Progress

COLUMNS_A_PAGE = 20
# What `of` in the query string can name, besides a set by its id.
DAYS, LINKS = "", "links"


class Source(NamedTuple):
    """Words that make one grid."""

    key: str
    title: str
    games: int
    # The key of its newest game, or 0.
    newest: int


class Column(NamedTuple):
    day: date | None
    # A day has none until someone comes to play it.
    puzzle: Puzzle | None
    # Empty while it is hidden.
    word: str
    max_tries: int

    @property
    def key(self) -> str:
        return str(self.day or (self.puzzle and self.puzzle.public_id))


class Row(NamedTuple):
    member: Member
    cells: list[Progress]


def sources(edition: Edition) -> list[Source]:
    """The dailies, the links if there are any, and each set."""
    groups = Puzzle.objects.of(edition).values_list("kind", "word_set")
    played = {
        (kind, set_id): (games, newest)
        for kind, set_id, games, newest in groups.annotate(
            Count("games"), newest=Max("games", default=0)
        )
    }
    found = [Source(DAYS, _("Daily words"), *played.get((Kind.DAILY, None), (0, 0)))]
    if links := played.get((Kind.LINK, None)):
        found.append(Source(LINKS, _("Links"), *links))
    return found + [
        Source(str(each.public_id), each.title, *played.get((Kind.SET, each.pk), (0, 0)))
        for each in sets.listed(edition)
    ]


def columns(request: AdminRequest, source: str) -> Page[Column]:
    edition = request.edition
    puzzles = Puzzle.objects.of(edition)

    def column(day: date | None, puzzle: Puzzle | None) -> Column:
        if puzzle is None:
            return Column(day, None, "", edition.tries)
        is_hidden = progress.is_secret(day, edition) and not pages.is_revealed(request)
        return Column(
            day, puzzle, "" if is_hidden else puzzle.spelling, puzzle.max_tries or edition.tries
        )

    listed: list[tuple[date | None, Puzzle | None]]
    if source == DAYS:
        today = edition.clocks.newest_day()
        by_day = {each.date: each for each in puzzles.begun(today) if each.date}
        days = playing_days.Calendar(edition).with_daily(min(by_day, default=today), today)
        listed = [(day, by_day.get(day)) for day in reversed(days)]
    elif source == LINKS:
        listed = [(None, each) for each in puzzles.links().order_by("-pk")]
    elif word_set := {str(each.public_id): each for each in sets.listed(edition)}.get(source):
        listed = [(None, each) for each in puzzles.filter(word_set=word_set).in_order()]
    else:
        raise Http404
    every = [column(*each) for each in listed]
    return Paginator(every, COLUMNS_A_PAGE).get_page(request.GET.get("columns"))


def rows(request: AdminRequest, shown: Sequence[Column]) -> list[Row]:
    games = progress.of_puzzles([each.puzzle for each in shown if each.puzzle], request.edition)
    keys = [each.puzzle.pk if each.puzzle else 0 for each in shown]

    @functools.cache
    def unplayed(today: date) -> list[tuple[int, Progress]]:
        cells = (AHEAD if each.day and each.day > today else NOT_BEGUN for each in shown)
        return list(zip(keys, cells, strict=True))

    def row(member: Member) -> Row:
        today = member.clock_in(request.edition).today()
        return Row(member, [games.get((member.pk, key), cell) for key, cell in unplayed(today)])

    return [row(member) for member in common.chosen(request)]


def narrowed(request: AdminRequest, shown: Sequence[Column], every: list[Row]) -> list[Row]:
    """To those in one state in one column, if the query string asks for that."""
    for at, column in enumerate(shown):
        if column.key == request.GET.get("in"):
            return [row for row in every if row.cells[at].state == request.GET.get("only")]
    return every
