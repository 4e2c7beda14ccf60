"""The desk's home, which leads with what people come for: add words, share, see results."""

from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest

from game import clock
from game.admin import day_summary, edits, pages, results
from game.models import Puzzle
from game.operations import filling

DAYS_AHEAD = 7
RECENT_EDITS = 10


def context(request: HttpRequest) -> dict[str, Any]:
    today, revealed = clock.today(), pages.is_revealed(request)
    recent = edits.entries(request).filter(user=pages.curator(request))[:RECENT_EDITS]
    shown: dict[str, Any] = {
        "today": today,
        "revealed": revealed,
        "address": pages.public_address(request, "home"),
        "edits": edits.describe(request, recent),
        "can_import": pages.may(request, "game.add_word", "game.change_word"),
        "can_set": pages.may(request, "game.view_puzzle", *pages.SET_DAYS),
        "can_see_results": pages.may(request, "game.view_tally"),
    }
    if pages.may(request, "game.view_puzzle"):
        days = day_summary.describe(today, today + timedelta(days=DAYS_AHEAD), revealed)
        shown |= {
            "days": days,
            "days_set": sum(day.is_set for day in days[1:]),
            "first_empty": _first_empty_day(today),
            "supply": filling.supply(),
            "lengths": filling.daily_lengths(),
        }
    if shown["can_see_results"] and (played := results.latest_played()):
        shown |= {"played_on": played.date, "crowd": results.crowd_of(played)}
    return shown


def _first_empty_day(today: date) -> date:
    taken = set(Puzzle.objects.ahead(today).values_list("date", flat=True))
    day = today + timedelta(days=1)
    while day in taken:
        day += timedelta(days=1)
    return day
