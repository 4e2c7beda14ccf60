"""Results without names: a histogram for each set, link and daily."""

from typing import Any

from django.core.paginator import Page
from django.db.models import Sum
from django.http import HttpResponse
from django.utils.translation import gettext as _

from game.admin import access, pages
from game.admin.calendar import day_summary
from game.admin.request import AdminRequest
from game.admin.results.histograms import crowd_of
from game.models import Puzzle, Tally
from game.models.puzzles import PuzzleQuerySet
from game.play import sets
from game.words import dictionary

DAYS_A_PAGE = 30
# Older ones have their results on their own pages.
NEWEST_SHOWN = 10


@access.requires("game.view_tally")
def results_view(request: AdminRequest) -> HttpResponse:
    edition = request.edition
    puzzles = Puzzle.objects.of(edition).select_related("edition").prefetch_related("tallies")
    dailies = puzzles.begun(edition.clocks.newest_day()).order_by("-date")
    page = pages.page_of(request, dailies, DAYS_A_PAGE)
    shows_all = page.number == 1 and request.user.has_perm("game.view_puzzle")
    tallies = Tally.objects.filter(puzzle__edition=edition)
    return pages.render(
        request,
        "admin/results/results.html",
        _("Word by word"),
        games=tallies.aggregate(games=Sum("count", default=0))["games"],
        undated=_undated(request, puzzles) if shows_all else [],
        days=_days(request, page),
        page=page,
    )


def _undated(request: AdminRequest, puzzles: PuzzleQuerySet) -> list[dict[str, Any]]:
    """The newest sets and links that have been played."""
    played = puzzles.filter(pk__in=Tally.objects.values("puzzle"))
    word_sets = list(
        sets.listed(request.edition).filter(pk__in=played.values("word_set"))[:NEWEST_SHOWN]
    )
    words = list(played.filter(word_set__in=word_sets))
    return [
        {
            "title": each.title,
            "address": pages.admin_url(request, "game_set", each.public_id),
            "crowd": crowd_of(*(word for word in words if word.word_set_id == each.pk)),
        }
        for each in word_sets
    ] + [
        {
            "word": link.spelling,
            "address": pages.admin_url(request, "game_link", link.public_id),
            "crowd": crowd_of(link),
        }
        for link in played.links().order_by("-pk")[:NEWEST_SHOWN]
    ]


def _days(request: AdminRequest, page: Page[Puzzle]) -> list[dict[str, Any]]:
    edition, revealed = request.edition, pages.is_revealed(request)
    pars = dictionary.pars(list(page), edition)
    return [
        {
            "date": puzzle.date,
            "word": None
            if day_summary.is_hidden(puzzle.date, revealed, edition)
            else puzzle.spelling,
            "difficulty": pars.get(puzzle.pk),
            "crowd": crowd_of(puzzle),
        }
        for puzzle in page
        if puzzle.date
    ]
