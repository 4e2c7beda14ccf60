"""What the forms that make days off share: asking about the words that those days hold."""

from collections.abc import Callable
from datetime import date

from django import forms
from django.contrib import messages
from django.utils.translation import gettext_lazy

from game.admin.conflicts import ConflictForm
from game.admin.request import AdminRequest
from game.models import Edition
from game.schedule import Content, days_off
from game.schedule.days_off import Displaced


class DisplacingForm(ConflictForm):
    displaced = forms.ChoiceField(
        label=gettext_lazy("What should become of these words?"),
        choices=Displaced.choices,
        required=False,
        widget=forms.RadioSelect,
    )
    words: dict[date, Content] = {}

    def ask_about(self, is_chosen: Callable[[date], bool], edition: Edition) -> None:
        """Call this from `clean`, with the days that it would make days off."""
        self.words = days_off.words_on(is_chosen, edition)
        self.lists(self.words.items())
        choice = self.cleaned_data.get("displaced") or Displaced.MOVE_ON
        self.cleaned_data["displaced"] = self.data["displaced"] = choice  # type: ignore[index]

    def report(self, request: AdminRequest) -> None:
        if self.words:
            outcome = days_off.describe_displaced(len(self.words), self.cleaned_data["displaced"])
            messages.success(request, outcome)
