"""What players did: each puzzle's histogram, and a daily's beside its predicted difficulty."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpResponse

from game.admin import access, pages
from game.admin.calendar import day_summary
from game.admin.request import AdminRequest
from game.models import Edition, Puzzle
from game.words import dictionary

DAYS_A_PAGE = 30


class Bar(NamedTuple):
    label: str
    games: int
    percent_of_tallest: int


class Crowd(NamedTuple):
    games: int
    # A loss counts as one try more than the puzzle has.
    mean: float
    bars: list[Bar]

    @property
    def solved(self) -> int:
        return self.games - self.bars[-1].games


def crowd_of(puzzle: Puzzle) -> Crowd | None:
    counts = {tally.tries: tally.count for tally in puzzle.tallies.all()}
    games = sum(counts.values())
    if not games:
        return None
    tallest, lost = max(counts.values()), puzzle.rules.failed_tries
    bars = [
        Bar(
            "Lost" if tries == lost else str(tries),
            counts.get(tries, 0),
            round(100 * counts.get(tries, 0) / tallest),
        )
        for tries in range(1, lost + 1)
    ]
    return Crowd(games, sum(tries * count for tries, count in counts.items()) / games, bars)


def latest_played(edition: Edition) -> Puzzle | None:
    played = Puzzle.objects.of(edition).begun(edition.clock.today()).filter(tallies__count__gt=0)
    return played.order_by("-date").first()


@access.requires("game.view_tally")
def results_view(request: AdminRequest) -> HttpResponse:
    begun = Puzzle.objects.of(request.edition).begun(request.edition.clock.today())
    dailies = begun.select_related("edition").order_by("-date")
    paginator = Paginator(dailies.prefetch_related("tallies"), DAYS_A_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    revealed = pages.is_revealed(request)
    pars = dictionary.pars(list(page), request.edition)
    rows = [
        {
            "date": puzzle.date,
            "word": None
            if day_summary.is_hidden(puzzle.date, revealed, request.edition)
            else puzzle.spelling,
            "difficulty": pars.get(puzzle.pk),
            "crowd": crowd_of(puzzle),
        }
        for puzzle in page
        if puzzle.date
    ]
    return pages.render(
        request,
        "admin/results/results.html",
        "Results",
        rows=rows,
        page=page,
        has_par=any(row["difficulty"] for row in rows),
    )
