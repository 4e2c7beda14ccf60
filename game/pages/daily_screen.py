"""The page of a day: its board, or why it has none."""

import re
from datetime import date
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _

from game.i18n import date_name
from game.pages.requests import EditionRequest, page_clock
from game.pages.screens import describe_today, render_screen, today_by
from game.play import daily, homework, practice, puzzles
from game.play.puzzles import NoSuchPuzzle, NoWords, PublicPuzzle
from game.results import events
from game.schedule import playing_days

# Crawlers, and chat services that fetch a link to preview it.
_ROBOT = re.compile(r"[Bb]ot\b|[Cc]rawler|[Ss]pider|facebookexternalhit|^WhatsApp|Preview")


def _is_opened_by_reader(request: EditionRequest) -> bool:
    is_robot = _ROBOT.search(request.headers.get("User-Agent", ""))
    is_prefetch = "prefetch" in request.headers.get("Sec-Purpose", "")
    return request.method == "GET" and not (is_robot or is_prefetch)


def _no_daily(
    request: EditionRequest,
    day: date | None,
    following: date | None = None,
    is_preview: bool = False,
) -> HttpResponse:
    """A day off, which has a `following` playing day, or a day with nothing to deal."""
    current = today_by(page_clock(request, day), request.edition)
    today = current["today"]
    is_past = day is not None and day < today
    config: dict[str, Any] = {"page": "day" if is_past else "home"}
    if is_preview:
        config = {"page": "day", "isPreview": True}
    has_lists = not is_preview and bool(homework.open_lists(request.edition, today))
    if is_past:
        title = _("There was no word on that day")
    elif following:
        title = _("No word today")
    else:
        title = _("Your lists") if has_lists else _("There are no words to play yet")
    return render_screen(
        request,
        "no-daily",
        config | {"day": current},
        200 if following or is_past or is_preview or has_lists else 503,
        title=title,
        is_past=is_past,
        following=following,
        has_practice=bool(practice.lengths(edition=request.edition)),
        has_archive=puzzles.first_date(edition=request.edition) < today,
    )


def _heading(day: date, number: int | None) -> str:
    written = date_name(day)
    if not number:
        return written
    return _("No. %(number)s · %(date)s") % {"number": number, "date": written}


def daily_screen(request: EditionRequest, day: date | None) -> HttpResponse:
    try:
        described = daily.describe(day, page_clock(request, day), edition=request.edition)
    except daily.IsDayOff as off:
        return _no_daily(request, day, off.following)
    except NoWords:
        return _no_daily(request, day)
    today = describe_today(
        request.edition, date.fromisoformat(described["today"]), described["secondsUntilNext"]
    ) | {"begun": described["begun"]}
    if described["date"] == described["today"]:
        today.pop("noDaily", None)
        if _is_opened_by_reader(request):
            events.count_open(request.edition, date.fromisoformat(described["today"]))
    puzzle = {
        name: value for name, value in described.items() if name in PublicPuzzle.__annotations__
    }
    heading = _heading(date.fromisoformat(str(described["date"])), described["number"])
    config = {"page": "day" if day else "home", "puzzle": puzzle, "day": today}
    return render_screen(request, "play", config, heading=heading, title=day and heading)


def preview_screen(request: EditionRequest, day: date, preview_id: int) -> HttpResponse:
    """A day as players will have it, with a live preview in place of its puzzle."""
    edition = request.edition
    try:
        puzzle = puzzles.describe(puzzles.find(preview_id, edition=edition))
    except NoSuchPuzzle:
        calendar = playing_days.Calendar(edition)
        following = calendar.next_after(day) if calendar.is_off(day) else None
        return _no_daily(request, day, following, is_preview=True)
    config = {"page": "challenge", "puzzle": puzzle, "isPreview": True, "isDayPreview": True}
    heading = _heading(day, puzzles.number_of(day, edition=edition))
    return render_screen(request, "play", config, heading=heading, title=_("Preview"))
