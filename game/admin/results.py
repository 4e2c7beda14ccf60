"""What players did: each daily's histogram beside its predicted difficulty."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from game import clock
from game.admin import day_summary, pages
from game.models import Puzzle
from game.operations.bank import difficulty_of
from game.rules.words import FAILED_TRIES

DAYS_A_PAGE = 30


class Bar(NamedTuple):
    label: str
    games: int
    percent_of_tallest: int


class Crowd(NamedTuple):
    games: int
    mean: float
    bars: list[Bar]


def crowd_of(puzzle: Puzzle) -> Crowd | None:
    counts = {tally.tries: tally.count for tally in puzzle.tallies.all()}
    games = sum(counts.values())
    if not games:
        return None
    tallest = max(counts.values())
    bars = [
        Bar(
            "Lost" if tries == FAILED_TRIES else str(tries),
            counts.get(tries, 0),
            round(100 * counts.get(tries, 0) / tallest),
        )
        for tries in range(1, FAILED_TRIES + 1)
    ]
    return Crowd(games, sum(tries * count for tries, count in counts.items()) / games, bars)


def latest_played() -> Puzzle | None:
    played = Puzzle.objects.begun(clock.today()).filter(tallies__count__gt=0)
    return played.order_by("-date").first()


@pages.requires("game.view_tally")
def results_view(request: HttpRequest) -> HttpResponse:
    dailies = Puzzle.objects.begun(clock.today()).select_related("answer").order_by("-date")
    paginator = Paginator(dailies.prefetch_related("tallies"), DAYS_A_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    revealed = pages.is_revealed(request)
    rows = [
        {
            "date": puzzle.date,
            "word": None if day_summary.is_hidden(puzzle.date, revealed) else puzzle.answer.text,
            "difficulty": difficulty_of(puzzle.answer),
            "crowd": crowd_of(puzzle),
        }
        for puzzle in page
        if puzzle.date
    ]
    return pages.show(request, "admin/game/results.html", "Results", rows=rows, page=page)
