"""An edition's name, address and rules."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game import editions, schedule
from game.admin import access, pages, submissions
from game.admin.editions.forms import SettingsForm
from game.admin.request import AdminRequest
from game.models import Edition


@access.requires("game.change_edition")
def settings_view(request: AdminRequest) -> HttpResponse:
    form = SettingsForm(request)
    if form.can_save():
        editions.load_language(form.changes())
        try:
            # A resend would otherwise go to the old address, if that is what changed.
            return submissions.save_once(request, lambda: _save(request, form))
        except ValidationError as refusal:
            form.add_error(None, refusal)
    return pages.render(request, "admin/editions/settings.html", _("Name and rules"), form=form)


@require_POST
@access.requires("game.change_edition")
def time_zone_view(request: AdminRequest) -> HttpResponse:
    """The answer to the home page's question, which is asked until the edition has a zone."""
    try:
        edition = editions.change(
            request.edition, request.user, time_zone=request.POST.get("zone", "")
        )
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
    else:
        messages.success(request, editions.zone_caution(edition))
    return redirect(pages.admin_url(request, "index"))


def _save(request: AdminRequest, form: SettingsForm) -> str:
    changes, displaced = form.changes(), form.cleaned_data["displaced"]
    edition = editions.change(request.edition, request.user, displaced, **changes)
    messages.success(request, _("Saved.") if changes else _("Nothing needed saving."))
    form.report(request)
    for name in changes:
        if caution := _side_effect(edition, name):
            messages.warning(request, caution)
    return pages.edition_admin_url(edition, "game_settings")


def _side_effect(edition: Edition, changed: str) -> str | None:
    """What a curator might not expect of this change."""
    if changed == "slug":
        return _("The old address and its QR codes no longer work. Share the new one.")
    if changed == "members_only":
        now = (
            _("Only the people you name can play now, each by a personal link.")
            if edition.members_only
            else ""
        )
        return f"{now} {editions.switch_caution(edition)}".strip()
    if changed == "time_zone":
        return editions.zone_caution(edition)
    if changed == "tries":
        return editions.tries_caution(edition)
    today = edition.clock.today()
    if (
        changed == "days"
        and not edition.plays_on_weekday(today)
        and schedule.is_today_begun(edition)
    ):
        played = _("Someone has played today, so it stays a playing day.")
        return schedule.team_ahead(edition) or played
    return None
