"""The import page's form: a list of words, and what to do with them."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.admin.fields import DayField
from game.admin.lists.list_form import ListForm
from game.lists.plan import Options, Plan
from game.models import Role
from game.rules.lists.word_columns import COLUMNS


class HomeworkForm(forms.Form):
    spelling = forms.BooleanField(
        label=_("Make it a spelling list"),
        required=False,
        help_text=_(
            "Each word is read aloud, to be spelt and not guessed. It may have up to 20 letters, "
            "and a sentence in place of a clue."
        ),
    )
    due = DayField(label=_("Due date"), required=False)


class ImportForm(HomeworkForm, ListForm):
    contents, column_names = "words", COLUMNS
    template = "admin/lists/import.html"
    advice = _(
        "Words, names or phrases of 3 to 15 letters, one a line. After a dash, add a clue if you "
        "schedule them, or else a meaning: otter - swims in rivers. Cells copied from a "
        "spreadsheet work too."
    )

    role = forms.ChoiceField(
        label=_("These words are"),
        initial=Role.TARGET,
        widget=forms.RadioSelect,
        choices=[
            (Role.TARGET, _("Answers: they can come up on any day, and in practice")),
            (Role.GUESS, _("Guesses only: answers only on days that you schedule")),
            (Role.BLOCKED, _("Blocked: not even accepted as guesses")),
        ],
    )
    keep_roles = forms.BooleanField(
        label=_("Only new words get this role"),
        required=False,
        help_text=_("Words that are already in the dictionary keep theirs."),
    )
    replace_targets = forms.BooleanField(
        label=_("Use only these as answers"),
        required=False,
        help_text=_("Every other answer becomes a guess only. Scheduled days keep their words."),
    )
    schedule_from = DayField(
        label=_("Schedule in this order from"),
        required=False,
        help_text=_(
            "One word for each playing day that has none yet. Leave it empty to schedule "
            "nothing. A list with dates of its own keeps them."
        ),
    )
    replace_days = forms.BooleanField(
        label=_("Replace the words that those days have"),
        required=False,
        help_text=_("The preview shows which would go."),
    )
    start_today = forms.BooleanField(
        label=_("Start today instead"),
        required=False,
        help_text=_("Nobody has guessed yet, so the first word can take the place of today's."),
    )
    as_set = forms.CharField(
        label=_("Send as one link, titled"),
        required=False,
        empty_value=None,
        widget=forms.TextInput({"class": "vTextField prose"}),
        help_text=_("Such as “Week 3”. The words are played one after another."),
    )
    weekdays_only = forms.BooleanField(label=_("Weekdays only"), required=False)
    skip_past = forms.BooleanField(
        label=_("Add the words of past days, and pass over those days"), required=False
    )

    @property
    def options(self) -> Options:
        given: dict[str, Any] = {"on_home": None, **self.cleaned_data}
        given["empty_days_only"] = not given["replace_days"]
        if given["start_today"]:
            given["schedule_from"] = None
        return Options(*(given[name] for name in Options._fields))

    @property
    def set_route(self) -> str:
        """The page that a new set is shown on."""
        return "game_set"

    def skips_preview(self, plan: Plan) -> bool:
        return False

    def has_rare_options(self) -> bool:
        rare = ("keep_roles", "replace_targets")
        return self["role"].value() != Role.TARGET or any(self[name].value() for name in rare)
