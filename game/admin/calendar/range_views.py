"""Filling and clearing a range of days."""

import random
from calendar import monthrange
from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game import schedule
from game.admin import access, pages
from game.admin.conflicts import ConflictForm
from game.admin.fields import DayField, check_future, check_unplayed
from game.admin.request import AdminRequest
from game.models import Edition, LockedDay
from game.rules.languages import ENGLISH
from game.schedule import Content, filling

MOST_DAYS_FILLED = 731


class RangeForm(forms.Form):
    first = DayField(label=gettext_lazy("First day"))
    last = DayField(label=gettext_lazy("Last day"))

    def __init__(self, data: Any, first: date) -> None:
        last = first.replace(day=monthrange(first.year, first.month)[1])
        super().__init__(data, initial={"first": first, "last": last})

    def clean_last(self) -> date:
        last: date = self.cleaned_data["last"]
        if last < self.cleaned_data.get("first", last):
            raise forms.ValidationError(_("The last day cannot come before the first."))
        return last


class ComingRangeForm(RangeForm):
    def __init__(self, data: Any, month: date, edition: Edition) -> None:
        super().__init__(data, max(month, edition.clocks.newest_day() + timedelta(days=1)))
        self.edition = edition

    def clean_first(self) -> date:
        return check_future(self.cleaned_data["first"], self.edition)


class ClearForm(ComingRangeForm, ConflictForm):
    def __init__(self, data: Any, month: date, edition: Edition) -> None:
        super().__init__(data, month, edition)
        self.compare({})
        self.words: dict[date, Content] = {}
        if not self.is_bound:
            self._list(**self.initial)

    def clean_first(self) -> date:
        return check_unplayed(self.cleaned_data["first"], self.edition)

    def clean(self) -> None:
        if not self.errors:
            self._list(**self.cleaned_data)

    def _list(self, first: date, last: date, **others: object) -> None:
        stored = schedule.between(first, last, edition=self.edition)
        self.words = {day: Content.of(stored[day]) for day in sorted(stored)}
        self.lists(self.words.items())


class FillForm(ComingRangeForm):
    level = forms.ChoiceField(
        label=gettext_lazy("Choose from"),
        choices=filling.Level.choices,
        initial=filling.Level.ANY,
    )
    weekdays_only = forms.BooleanField(
        required=False,
        label=gettext_lazy("Weekdays only"),
        help_text=gettext_lazy("Saturdays and Sundays get a random word."),
    )

    def __init__(self, data: Any, month: date, edition: Edition) -> None:
        super().__init__(data, month, edition)
        # Difficulty is estimated for English alone.
        if edition.alphabet != ENGLISH:
            del self.fields["level"]
        if {"sat", "sun"}.isdisjoint(edition.days.split(",")):
            del self.fields["weekdays_only"]

    def clean_last(self) -> date:
        last = super().clean_last()
        if (last - self.cleaned_data.get("first", last)).days >= MOST_DAYS_FILLED:
            raise forms.ValidationError(_("You can fill up to two years at a time."))
        return last


@access.requires("game.view_puzzle", *access.SET_DAYS)
def fill_view(request: AdminRequest, month: date) -> HttpResponse:
    user, edition = request.user, request.edition
    form = FillForm(request.POST or None, month, edition)
    if form.is_valid():
        asked: dict[str, Any] = {"level": filling.Level.ANY, "weekdays_only": False}
        asked |= form.cleaned_data
        days = filling.days_between(
            asked["first"], asked["last"], weekdays_only=asked["weekdays_only"]
        )
        try:
            outcome = filling.fill(days, asked["level"], random.Random(), user, edition=edition)
        except (LockedDay, filling.NoTargets) as refusal:
            form.add_error(None, str(refusal))
        else:
            _report(request, outcome)
            return redirect(pages.admin_url(request, "game_month", asked["first"]))
    return pages.render(request, "admin/calendar/fill.html", _("Fill days"), form=form, month=month)


@access.requires("game.view_puzzle", "game.delete_puzzle")
def clear_view(request: AdminRequest, month: date) -> HttpResponse:
    user, edition = request.user, request.edition
    form = ClearForm(request.POST or None, month, edition)
    if form.is_bound:
        try:
            with transaction.atomic():
                # So that no day is filled between the check and the clearing.
                schedule.lock(edition)
                if form.can_save():
                    first, last = form.cleaned_data["first"], form.cleaned_data["last"]
                    count = len(schedule.clear_days(first, last, user, edition=edition))
                    message = ngettext("Cleared %(count)d day.", "Cleared %(count)d days.", count)
                    messages.success(request, message % {"count": count})
                    return redirect(pages.admin_url(request, "game_month", first))
        except LockedDay as locked:
            form.add_error(None, str(locked))
    return pages.render(
        request, "admin/calendar/clear.html", _("Clear days"), form=form, month=month
    )


def _report(request: AdminRequest, outcome: filling.Filling) -> None:
    message = ngettext("Filled %(count)d day.", "Filled %(count)d days.", outcome.filled)
    messages.success(request, message % {"count": outcome.filled})
    if outcome.kept:
        message = ngettext(
            "Left %(count)d day that had a word already.",
            "Left %(count)d days that had a word already.",
            outcome.kept,
        )
        messages.success(request, message % {"count": outcome.kept})
    if outcome.off_level:
        message = ngettext(
            "Unused words of that level ran out, so %(count)d day got the nearest.",
            "Unused words of that level ran out, so %(count)d days got the nearest.",
            outcome.off_level,
        )
        messages.warning(request, message % {"count": outcome.off_level})
    if outcome.reused:
        message = ngettext(
            "Unused answers ran out, so %(count)d day got a repeat.",
            "Unused answers ran out, so %(count)d days got a repeat.",
            outcome.reused,
        )
        messages.warning(request, message % {"count": outcome.reused})
