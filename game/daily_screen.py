"""The page of a day: its board, or why it has none."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _

from game import clock
from game.models import Edition
from game.operations import daily, practice, puzzles
from game.operations.puzzles import NoWords, PublicPuzzle
from game.screens import describe_today, render_screen


def _no_daily(
    request: HttpRequest, edition: Edition, day: date | None, following: date | None = None
) -> HttpResponse:
    """A day off, which has a `following` playing day, or a day with nothing to deal."""
    today = clock.today()
    is_past = day is not None and day < today
    if is_past:
        title = _("There was no word on that day")
    else:
        title = _("No word today") if following else _("There are no words to play yet")
    return render_screen(
        request,
        edition,
        "no-daily",
        {"page": "day" if is_past else "home"},
        200 if following or is_past else 503,
        title=title,
        is_past=is_past,
        following=following,
        has_practice=bool(practice.lengths(edition=edition)),
        has_archive=puzzles.first_date(edition=edition) < today,
    )


def daily_screen(request: HttpRequest, edition: Edition, day: date | None) -> HttpResponse:
    try:
        described = daily.describe(day, edition=edition)
    except daily.IsDayOff as off:
        return _no_daily(request, edition, day, off.following)
    except NoWords:
        return _no_daily(request, edition, day)
    today = describe_today(
        edition, date.fromisoformat(described["today"]), described["secondsUntilNext"]
    ) | {"begun": described["begun"]}
    if described["date"] == described["today"]:
        today.pop("noDaily", None)
    puzzle = {
        name: value for name, value in described.items() if name in PublicPuzzle.__annotations__
    }
    heading = format_date(date.fromisoformat(str(puzzle["date"])), _("j F Y"))
    if puzzle["number"]:
        heading = _("No. %(number)s · %(date)s") % {"number": puzzle["number"], "date": heading}
    config = {"page": "day" if day else "home", "puzzle": puzzle, "day": today}
    return render_screen(request, edition, "play", config, heading=heading, title=day and heading)
