"""The players' pages. Each carries its puzzle, to save the browser a round trip."""

from collections.abc import Callable
from datetime import date
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.dates import WEEKDAYS, WEEKDAYS_ABBR
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.models import Edition, Kind
from game.pages import errors
from game.pages.daily_screen import daily_screen, preview_screen
from game.pages.requests import EditionRequest
from game.pages.screens import blank_puzzle, render_screen
from game.play import challenges, practice, previews, puzzles, sets
from game.play.puzzles import NoSuchPuzzle
from game.rules.spelling import PLAYABLE_LENGTHS
from game.rules.words import DEFAULT_LENGTH
from game.schedule import playing_days

View = Callable[..., HttpResponse]

# For this many days, the archive explains why it is short.
NEW_SITE_DAYS = 30


def page(view: View) -> View:
    return require_safe(gzip_page(view))


def _public_id(text: str) -> int:
    """Anything but an id gives 0, which nothing has."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 15 else 0


@page
def home(request: EditionRequest) -> HttpResponse:
    return daily_screen(request, None)


@page
def daily_game(request: EditionRequest, day: str) -> HttpResponse:
    try:
        wanted = date.fromisoformat(day)
    except ValueError:
        return errors.not_found(request)
    try:
        return daily_screen(request, wanted)
    except NoSuchPuzzle:
        reason = _("That day has not begun here yet, or it was before this site's first word.")
        return errors.missing(request, _("There is no word for that day"), reason)


@page
def day_preview(request: EditionRequest, day: str, word_id: str) -> HttpResponse:
    try:
        wanted = date.fromisoformat(day)
    except ValueError:
        return errors.not_found(request)
    if not previews.is_live(_public_id(word_id), request.edition):
        return errors.preview_ended(request)
    return preview_screen(request, wanted, _public_id(word_id))


@page
def practice_game(request: EditionRequest) -> HttpResponse:
    edition = request.edition
    lengths = practice.lengths(edition=edition)
    if not lengths:
        title = _("There are no words to play yet")
        return render_screen(request, "no-daily", {"page": "practice"}, 503, title=title)
    config = {
        "page": "practice",
        "puzzle": blank_puzzle(
            edition, DEFAULT_LENGTH if DEFAULT_LENGTH in lengths else lengths[0]
        ),
        "lengths": lengths,
        "mixesLengths": practice.mixes_lengths(edition) and len(lengths) > 1,
    }
    title = _("Practice")
    return render_screen(request, "play", config, heading=title, title=title)


def _is_for_members(public_id: str, edition: Edition) -> bool:
    """If so, the page must be the same whatever the id names, as anyone may be asking."""
    return edition.admits_members_only and not previews.is_live(_public_id(public_id), edition)


@page
def challenge_game(request: EditionRequest, word_id: str) -> HttpResponse:
    edition = request.edition
    names: dict[str, Any] = {"heading": _("Challenge"), "title": _("A challenge for you")}
    if _is_for_members(word_id, edition):
        return render_screen(request, "play", {"page": "challenge"}, **names)
    try:
        puzzle = puzzles.find(_public_id(word_id), edition=edition)
        challenges.check_link(puzzle)
    except challenges.ChallengesOff:
        return errors.challenges_off(request)
    except NoSuchPuzzle:
        if previews.has_ended(_public_id(word_id), edition):
            return errors.preview_ended(request)
        reason = _(
            "It may have been cut short on its way to you. Ask your friend to send it again."
        )
        return errors.missing(request, _("That challenge link does not work"), reason)
    if puzzle.date:
        return redirect("daily", puzzle.date.isoformat())
    if puzzle.rules.spoken:
        return redirect("set", sets.id_of(puzzle) or 0)
    config: dict[str, Any] = {"page": "challenge", "puzzle": puzzles.describe(puzzle)}
    if puzzle.kind == Kind.PREVIEW:
        config["isPreview"] = True
        names = {"heading": _("Preview"), "title": _("Preview")}
    return render_screen(request, "play", config, **names)


@page
def word_set(request: EditionRequest, set_id: str) -> HttpResponse:
    edition = request.edition
    if _is_for_members(set_id, edition):
        unread = {"id": _public_id(set_id), "title": "", "puzzles": []}
        # The script comes back with this query once it knows the kind of list.
        return _set_screen(request, "spelling" in request.GET, {"page": "set", "set": unread})
    try:
        found = sets.find(_public_id(set_id), edition=edition)
        described = sets.describe(found, edition=edition)
    except NoSuchPuzzle:
        described = None
    if not (described and described["puzzles"]):
        if previews.has_ended(_public_id(set_id), edition):
            return errors.preview_ended(request)
        reason = _("The link may have been cut short, or the list removed. Ask for it again.")
        return errors.missing(request, _("That list of words is not here"), reason)
    config = {
        "page": "set",
        "set": {"id": found.public_id, **described},
        "puzzle": described["puzzles"][0],
        "isPreview": found.expires is not None,
    }
    return _set_screen(request, found.spelling, config, heading=found.title, title=found.title)


def _set_screen(
    request: EditionRequest, is_spelling: bool, config: dict[str, Any], **names: Any
) -> HttpResponse:
    if is_spelling:
        return render_screen(request, "spelling", config, script_folder="spelling", **names)
    return render_screen(request, "set", config, **names)


@page
def challenge_maker(request: EditionRequest) -> HttpResponse:
    edition = request.edition
    if not edition.challenges:
        return errors.challenges_off(request)
    known = {*edition.alphabet.lengths, *practice.lengths(edition=edition)} or PLAYABLE_LENGTHS
    title, lengths = _("Challenge a friend"), (min(known), max(known))
    return render_screen(request, "challenge-maker", {}, title=title, lengths=lengths)


def _first_date(edition: Edition) -> date:
    return min(puzzles.first_date(edition=edition), edition.clocks.oldest_day())


@page
def table(request: EditionRequest) -> HttpResponse:
    if not request.edition.shows_table:
        return errors.not_found(request)
    config = {"firstDate": _first_date(request.edition)}
    # Translators: The members' league table.
    return render_screen(request, "table", config, title=_("Table"))


@page
def archive(request: EditionRequest) -> HttpResponse:
    first_date = _first_date(request.edition)
    days_off = sorted(playing_days.past_without_daily(request.edition))
    return render_screen(
        request,
        "archive",
        {"firstDate": first_date, "daysOff": days_off},
        title=_("Archive"),
        weekdays=[(WEEKDAYS[day], WEEKDAYS_ABBR[day]) for day in range(7)],
        is_new=(request.edition.clock.today() - first_date).days < NEW_SITE_DAYS,
    )
