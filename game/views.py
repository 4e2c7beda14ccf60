"""The players' pages. Each carries its puzzle, to save the browser a round trip."""

import calendar
import functools
import string
from collections.abc import Callable
from datetime import date
from typing import Any
from urllib.parse import urljoin

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import reverse
from django.utils.dateformat import format as format_date
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game import clock
from game.operations import daily, practice, puzzles
from game.operations.puzzles import NoSuchPuzzle, NoWords
from game.pages import render_page
from game.rules.words import DEFAULT_LENGTH, LANGUAGE, MAX_LENGTH, MAX_TRIES, MIN_LENGTH

View = Callable[..., HttpResponse]

# For this many days, the archive explains why it is short.
NEW_SITE_DAYS = 30
PLAIN_TEXT = "text/plain; charset=utf-8"
PAPER = "#faf7f0"
KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
# Stands in where the word is not known yet, or the page has no board.
NO_PUZZLE = {"wordId": 0, "language": LANGUAGE, "length": DEFAULT_LENGTH, "maxTries": MAX_TRIES}


def _problem(request: HttpRequest, status: int, title: str, explanation: str) -> HttpResponse:
    context = {"title": title, "explanation": explanation, "is_missing": status == 404}
    try:
        return render_page(request, "problem.html", context, status)
    except ValueError:
        # The static files that the page names have not been collected.
        return HttpResponse(f"{title}. {explanation}", status=status, content_type=PLAIN_TEXT)


def page(view: View) -> View:
    @functools.wraps(view)
    def or_no_words(request: HttpRequest, **kwargs: str) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except NoWords:
            advice = "This site's curator needs to add some target words. Please come back later."
            return _problem(request, 503, "There are no words to play yet", advice)

    return require_safe(gzip_page(or_no_words))


def _screen(
    request: HttpRequest, name: str, config: dict[str, Any], **context: Any
) -> HttpResponse:
    """Render a template with the script of the same name, and the `config` that it reads."""
    now = clock.now()
    day = {"today": clock.date_at(now), "secondsUntilNext": clock.seconds_until_tomorrow(now)}
    context["config"] = {
        "siteName": settings.SITE_NAME,
        "root": reverse("home"),
        "dialogs": {
            "script": static("bundles/dialogs.js"),
            "styles": static("bundles/dialogs.css"),
        },
        "alphabet": string.ascii_lowercase,
        "keyboard": KEYBOARD,
        "timeZone": settings.TIME_ZONE.replace("_", " "),
        "day": day,
        "puzzle": NO_PUZZLE,
    } | config
    origin = settings.PUBLIC_URL or request.build_absolute_uri("/")
    context["preview_image"] = urljoin(origin, static("icons/preview.png"))
    return render_page(request, f"{name}.html", context)


def _daily_screen(request: HttpRequest, day: date | None) -> HttpResponse:
    puzzle = dict(daily.describe(day))
    calendar_facts = {name: puzzle.pop(name) for name in ["today", "secondsUntilNext"]}
    del puzzle["firstDate"], puzzle["timeZone"]
    shown = date.fromisoformat(str(puzzle["date"]))
    heading = format_date(shown, "j F Y")
    if puzzle["number"]:
        heading = f"No. {puzzle['number']} · {heading}"
    config = {"page": "day" if day else "home", "puzzle": puzzle, "day": calendar_facts}
    return _screen(request, "play", config, heading=heading, title=day and heading)


@page
def home(request: HttpRequest) -> HttpResponse:
    return _daily_screen(request, None)


@page
def daily_game(request: HttpRequest, day: str) -> HttpResponse:
    try:
        wanted = date.fromisoformat(day)
    except ValueError:
        return not_found(request)
    try:
        return _daily_screen(request, wanted)
    except NoSuchPuzzle:
        reason = "That day has not begun here yet, or it was before this site's first word."
        return _problem(request, 404, "There is no word for that day", reason)


@page
def practice_game(request: HttpRequest) -> HttpResponse:
    lengths = practice.lengths()
    if not lengths:
        raise NoWords
    length = DEFAULT_LENGTH if DEFAULT_LENGTH in lengths else lengths[0]
    config = {"page": "practice", "puzzle": NO_PUZZLE | {"length": length}, "lengths": lengths}
    return _screen(request, "play", config, heading="Practice", title="Practice")


@page
def challenge_game(request: HttpRequest, word_id: str) -> HttpResponse:
    try:
        if not (word_id.isascii() and word_id.isdigit() and len(word_id) <= 15):
            raise NoSuchPuzzle
        puzzle = puzzles.find(int(word_id))
    except NoSuchPuzzle:
        reason = "It may have been cut short on its way to you. Ask your friend to send it again."
        return _problem(request, 404, "That challenge link does not work", reason)
    if puzzle.date:
        return redirect("daily", puzzle.date.isoformat())
    config = {"page": "challenge", "puzzle": puzzles.describe(puzzle)}
    return _screen(request, "play", config, heading="Challenge", title="A challenge for you")


@page
def challenge_maker(request: HttpRequest) -> HttpResponse:
    return _screen(
        request, "challenge-maker", {}, title="Challenge a friend", lengths=(MIN_LENGTH, MAX_LENGTH)
    )


@page
def archive(request: HttpRequest) -> HttpResponse:
    first_date = min(puzzles.first_date(), clock.today())
    return _screen(
        request,
        "archive",
        {"firstDate": first_date},
        title="Archive",
        weekdays=list(calendar.day_name),
        is_new=(clock.today() - first_date).days < NEW_SITE_DAYS,
    )


@page
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size, purpose in [(192, "any"), (512, "any maskable")]
    ]
    content = {
        "name": settings.SITE_NAME,
        "start_url": reverse("home"),
        "scope": reverse("home"),
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return _problem(request, 404, "There is no such page", "Check the address, or play instead.")


def server_error(request: HttpRequest) -> HttpResponse:
    apology = "Your games are safe in your browser. Please try again in a moment."
    return _problem(request, 500, "Something went wrong", apology)
