"""An edition's holidays, from today on, as ranges of days."""

from datetime import date
from typing import NamedTuple

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game import editions, schedule
from game.admin import access, pages, submissions
from game.admin.calendar.displacing import DisplacingForm
from game.admin.fields import DayField
from game.admin.request import AdminRequest
from game.clock import ONE_DAY
from game.models import Edition
from game.schedule import playing_days
from game.schedule.playing_days import days_from

LONGEST_DAYS = 366


class Holiday(NamedTuple):
    first: date
    last: date
    # Days that were given a word afterwards, and so are played.
    with_word: list[date]


class HolidayForm(DisplacingForm):
    first = DayField(label=gettext_lazy("First day off"))
    last = DayField(
        label=gettext_lazy("Last day off"),
        required=False,
        help_text=gettext_lazy("Leave it empty for one day."),
    )

    def __init__(self, request: AdminRequest) -> None:
        super().__init__(request.POST or None)
        self.compare({})
        self.edition, self.is_removal = request.edition, "remove" in request.POST

    def clean_first(self) -> date:
        first: date = self.cleaned_data["first"]
        if first < self.edition.clocks.newest_day() and not self.is_removal:
            raise ValidationError(schedule.team_ahead(self.edition) or editions.PAST_IS_FIXED)
        return first

    def clean_last(self) -> date | None:
        first = self.cleaned_data.get("first")
        last: date | None = self.cleaned_data["last"] or first
        if first and last and last < first:
            raise ValidationError(_("The last day cannot come before the first."))
        if first and last and (last - first).days >= LONGEST_DAYS and not self.is_removal:
            raise ValidationError(_("A holiday can last up to a year. Check the dates."))
        return last

    def clean(self) -> None:
        if not (self.errors or self.is_removal):
            first, last = self.cleaned_data["first"], self.cleaned_data["last"]
            self.ask_about(lambda day: first <= day <= last, self.edition)


@access.requires("game.change_edition")
def holidays_view(request: AdminRequest) -> HttpResponse:
    edition, form = request.edition, HolidayForm(request)
    if form.can_save():
        try:
            return submissions.save_once(request, lambda: _save(request, form))
        except ValidationError as refusal:
            form.add_error("first", refusal)
    return pages.render(
        request, "admin/calendar/holidays.html", _("Holidays"), form=form, holidays=_coming(edition)
    )


def _save(request: AdminRequest, form: HolidayForm) -> str:
    user, edition, asked = request.user, request.edition, form.cleaned_data
    if form.is_removal:
        editions.remove_holidays(asked["first"], asked["last"], user, edition=edition)
        messages.success(request, _("Those days are no longer a holiday."))
        return request.path
    days = list(days_from(asked["first"], asked["last"]))
    if off := editions.add_holidays(days, user, asked["displaced"], edition=edition):
        told = ngettext(
            "Marked %(count)d day as a holiday.", "Marked %(count)d days as a holiday.", len(off)
        )
        messages.success(request, told % {"count": len(off)})
    form.report(request)
    if off != days:
        played = _("Someone has played today, so it stays a playing day.")
        messages.warning(request, schedule.team_ahead(edition) or played)
    return request.path


def _coming(edition: Edition) -> list[Holiday]:
    calendar, today = playing_days.Calendar(edition), edition.clocks.newest_day()
    off = {day for day in calendar.marked_off if day >= today}
    firsts = sorted(day for day in off if day - ONE_DAY not in off)
    lasts = sorted(day for day in off if day + ONE_DAY not in off)
    return [
        Holiday(first, last, sorted(calendar.with_word.intersection(days_from(first, last))))
        for first, last in zip(firsts, lasts, strict=True)
    ]
