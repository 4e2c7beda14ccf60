"""An edition's holidays, from today on, as ranges of days."""

from datetime import date
from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import ngettext

from game import editions, history
from game.admin import access, pages
from game.admin.editions import settings_views
from game.admin.fields import DayField
from game.admin.request import AdminRequest
from game.models import DayOff, Edition
from game.schedule import playing_days
from game.schedule.playing_days import ONE_DAY, days_from

LONGEST_DAYS = 366


class Holiday(NamedTuple):
    first: date
    last: date
    # Days that are played all the same.
    with_word: list[date]


class HolidayForm(forms.Form):
    first = DayField(label="First day off")
    last = DayField(label="Last day off", required=False, help_text="Leave it empty for one day.")

    def clean_last(self) -> date | None:
        first = self.cleaned_data.get("first")
        last: date | None = self.cleaned_data["last"] or first
        if first and last and last < first:
            raise ValidationError("The last day cannot come before the first.")
        if first and last and (last - first).days >= LONGEST_DAYS and "remove" not in self.data:
            raise ValidationError("A holiday can last up to a year. Check the dates.")
        return last


@access.requires("game.change_edition")
def holidays_view(request: AdminRequest) -> HttpResponse:
    edition, form = request.edition, HolidayForm(request.POST or None)
    if form.is_valid():
        try:
            (_remove if "remove" in request.POST else _add)(request, **form.cleaned_data)
        except ValidationError as refusal:
            form.add_error("first", refusal)
        else:
            return redirect(request.path)
    return settings_views.render_tab(
        request, "admin/calendar/holidays.html", "Holidays", form=form, holidays=_coming(edition)
    )


def _add(request: AdminRequest, first: date, last: date) -> None:
    days, edition = list(days_from(first, last)), request.edition
    with_word = editions.set_holidays(days, request.user, edition=edition)
    message = ngettext("Marked {:,} day as a holiday.", "Marked {:,} days as a holiday.", len(days))
    messages.success(request, message.format(len(days)))
    if with_word:
        named = pages.some_of([history.day_name(day) for day in with_word])
        messages.warning(request, f"A day with a word is played all the same: {named}.")


def _remove(request: AdminRequest, first: date, last: date) -> None:
    # The page may have been open since before the holiday began, and the past stays as it was.
    edition, span = request.edition, (max(first, request.edition.clock.today()), last)
    days = list(DayOff.objects.of(edition).filter(date__range=span).dates("date", "day"))
    editions.set_holidays(days, request.user, off=False, edition=edition)
    messages.success(request, "Those days are no longer a holiday.")


def _coming(edition: Edition) -> list[Holiday]:
    calendar, today = playing_days.Calendar(edition), edition.clock.today()
    off = {day for day in calendar.marked_off if day >= today}
    firsts = sorted(day for day in off if day - ONE_DAY not in off)
    lasts = sorted(day for day in off if day + ONE_DAY not in off)
    return [
        Holiday(first, last, sorted(calendar.with_word.intersection(days_from(first, last))))
        for first, last in zip(firsts, lasts, strict=True)
    ]
