"""An edition's name, address and rules, and the frame that its other settings share."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game import clock, editions, history
from game.admin import pages
from game.admin.editions.edition_forms import SettingsForm
from game.models import Edition, Puzzle


def show(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    tabs = {"Name and rules": "game_settings", "Holidays": "game_holidays"}
    if pages.curates(request):
        tabs["Colleagues"] = "game_colleagues"
    if not pages.edition(request).is_main:
        tabs["Close or delete"] = "game_close"
    return pages.show(request, f"admin/game/{template}", title, tabs=tabs, **context)


@pages.requires("game.change_edition")
def settings_view(request: HttpRequest) -> HttpResponse:
    edition = pages.edition(request)
    form = SettingsForm(request.POST or None, edition)
    if form.is_ready():
        changes = form.changes()
        try:
            edition = editions.change(edition, pages.curator(request), **changes)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            messages.success(request, "Saved." if changes else "Nothing needed saving.")
            for name in changes:
                if caution := _caution(edition, name):
                    messages.warning(request, caution)
            return redirect(pages.desk_of(edition, "game_settings"))
    return show(request, "settings.html", "Settings", form=form)


def _caution(edition: Edition, changed: str) -> str | None:
    """What a curator might not expect of this change."""
    if changed == "slug":
        return "The old address and its QR codes no longer work. Share the new one."
    if changed == "members_only":
        now = "Only members can play now, each by a personal link." if edition.members_only else ""
        return f"{now} {editions.switch_caution(edition)}".strip()
    if changed == "days":
        coming = Puzzle.everywhere.of(edition).filter(date__gte=clock.today()).dates("date", "day")
        off = [history.day_name(day) for day in coming if not edition.plays_on_weekday(day)]
        return f"A day with a word is played all the same: {pages.some_of(off)}." if off else None
    return None
