"""The admin's home, which leads with what people come for: add words, share, see results."""

from datetime import date, timedelta
from typing import Any

from game.admin import access, history_views, pages
from game.admin.calendar import day_summary, today_views
from game.admin.request import AdminRequest
from game.admin.results import histograms
from game.models import Edition
from game.schedule import filling, playing_days

DAYS_AHEAD = 7
RECENT_EDITS = 10


def context(request: AdminRequest) -> dict[str, Any]:
    today, revealed = request.edition.clock.today(), pages.is_revealed(request)
    edition, address = request.edition, pages.public_url(request, "home")
    recent = history_views.entries(request).filter(user=request.user)[:RECENT_EDITS]
    shown: dict[str, Any] = {
        "today": today,
        "revealed": revealed,
        "address": address,
        "qr_code": pages.qr_code(address),
        "edits": history_views.describe(request, recent),
        "can_import": request.user.has_perms(["game.add_word", "game.change_word"]),
        "can_set": request.user.has_perms(["game.view_puzzle", *access.SET_DAYS]),
        "can_start": today_views.can_start(request),
        "can_see_results": request.user.has_perm("game.view_tally"),
    }
    if request.user.has_perm("game.view_puzzle"):
        days = day_summary.describe(today, today + timedelta(days=DAYS_AHEAD), revealed, edition)
        shown |= {
            "days": days,
            "days_set": sum(day.is_set for day in days[1:]),
            "playing_days": sum(not day.off_as for day in days[1:]),
            "first_empty": _first_empty_day(today, edition),
            "supply": filling.supply(edition=edition),
            "lengths": filling.daily_lengths(edition=edition),
        }
    if shown["can_see_results"] and (played := histograms.latest_played(edition)):
        shown |= {"played_on": played.date, "crowd": histograms.crowd_of(played)}
    return shown


def _first_empty_day(today: date, edition: Edition) -> date:
    calendar = playing_days.Calendar(edition)
    day = calendar.next_after(today)
    while day in calendar.with_word:
        day = calendar.next_after(day)
    return day
