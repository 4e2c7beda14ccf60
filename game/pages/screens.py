"""Pages that run a script, and the `config` that it reads (see static/js/rules/types.js)."""

from datetime import date
from typing import Any
from urllib.parse import urljoin

from django.conf import settings
from django.http import HttpResponse
from django.templatetags.static import static
from django.urls import reverse

from game import clock
from game.clock import Clock
from game.models import Edition
from game.models.editions import WEEKDAYS, EditionKind
from game.pages import brand
from game.pages.rendering import render_page, storage_key
from game.pages.requests import EditionRequest, key_cookie_name
from game.play import homework
from game.rules.examples import examples
from game.rules.words import DEFAULT_LENGTH
from game.schedule import playing_days


def blank_puzzle(edition: Edition, length: int = DEFAULT_LENGTH) -> dict[str, Any]:
    """Stands in where the word is not known yet, or the page has no board."""
    rules = edition.rules_for("_" * length)
    return {
        "wordId": 0,
        "language": edition.language,
        "length": length,
        "maxTries": rules.max_tries,
        "anyLetters": rules.any_letters,
    }


def describe_today(edition: Edition, today: date, seconds_left: int) -> dict[str, Any]:
    outlook = playing_days.outlook(edition, today)
    return {
        "today": today,
        "secondsUntilNext": seconds_left,
        "previousDate": playing_days.previous(edition, today),
        "nextDate": outlook.following,
    } | ({} if outlook.has_daily else {"noDaily": True})


def today_by(own_clock: Clock, edition: Edition) -> dict[str, Any]:
    now = clock.now()
    return describe_today(edition, own_clock.date_at(now), own_clock.seconds_until_tomorrow(now))


def render_screen(
    request: EditionRequest,
    name: str,
    config: dict[str, Any],
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    """Render a template with the script of the same name."""
    edition = request.edition
    context["config"] = {
        "siteName": str(edition),
        "slug": edition.slug,
        "root": reverse("home"),
        "dialogs": {
            "script": static("bundles/dialogs.js"),
            "styles": static("bundles/dialogs.css"),
            "coach": static("bundles/coach.js"),
            "transfers": static("bundles/transfers.js"),
        },
        "language": edition.language,
        "alphabet": "".join(sorted(edition.alphabet.letters)),
        "layouts": edition.alphabet.layouts,
        "timeZone": edition.clock.zone.key,
        "day": config.get("day") or today_by(edition.clock, edition),
        "puzzle": blank_puzzle(edition),
        "hasPar": edition.rules_for("_" * DEFAULT_LENGTH).has_par,
    } | config
    if edition.admits_members_only and not config.get("isPreview"):
        open_key = storage_key(reverse("home"))
        context["config"] |= {"members": True, "screen": name, "openStorageKey": open_key}
        if edition.has_team_clocks:
            context["config"]["teamDays"] = True
        if config.get("page") != "practice":
            # A page is asked for with no token, so its script must fetch the puzzle.
            context["config"]["puzzle"] = blank_puzzle(edition)
    if settings.SAVES_MB and not (edition.admits_members_only or config.get("isPreview")):
        context["config"]["saves"] = static("bundles/saves.js")
    if key_cookie_name(edition) in request.COOKIES:
        context["config"]["hasKey"] = True
    if edition.kind == EditionKind.CLASS:
        context["config"]["forPupils"] = True
    if config.get("page") == "home" and homework.open_lists(edition, edition.clocks.oldest_day()):
        context["config"]["homework"] = static("bundles/homework.js")
    if not edition.challenges:
        context["config"]["noChallenges"] = True
    if edition.embed_from:
        context["config"]["embedFrom"] = edition.embed_from.split()
    if edition.page_address:
        context["config"]["pageAddress"] = edition.page_address
    context["plays_every_day"] = all(day in edition.days for day in WEEKDAYS)
    context["examples"] = examples(edition.alphabet)
    origin = settings.PUBLIC_URL or request.build_absolute_uri("/")
    context["preview_image"] = urljoin(origin, brand.picture_address(edition, "social"))
    return render_page(request, f"{name}.html", context, status, edition=edition)
