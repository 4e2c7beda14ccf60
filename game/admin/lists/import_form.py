"""The import page's form."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from game.admin.lists.import_carrying import opening_of, pack, unpack
from game.lists.plan import Options
from game.models import Role
from game.rules.wordlist.errors import Question
from game.rules.wordlist.limits import MAX_BYTES, MEGABYTE
from game.rules.wordlist.records import ANSWER_CHOICES, COLUMNS, Answers, Preview, Shape

# A longer paste would make the page slow, so it is carried as a file is.
MOST_EDITABLE_BYTES = 100_000
SEPARATORS = {
    **{"tab": "Tabs", "bar": "Bars (|)", "semicolon": "Semicolons", "comma": "Commas, if any"},
    **{"dash": "A dash, a colon or a date", "gap": "Wide gaps", "space": "Spaces"},
    "none": "Nothing: one entry a line",
}
NO_ANSWERS = Answers()._asdict()


def _answer(name: str) -> forms.ChoiceField:
    choices = [(value, value) for value in ANSWER_CHOICES[name]]
    return forms.ChoiceField(required=False, widget=forms.HiddenInput, choices=choices)


class ImportForm(forms.Form):
    text = forms.CharField(
        label="Paste a list",
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 12, "class": "vLargeTextField prose", "spellcheck": "false"}
        ),
        help_text="Words, names or phrases of 3 to 15 letters, one a line. After a dash, add "
        "a clue if you schedule them, or else a meaning: otter - It swims. Cells copied from a "
        "spreadsheet work too.",
    )
    file = forms.FileField(
        label="Or choose a file",
        required=False,
        help_text=f"Excel (.xlsx), CSV, text or JSON, up to {MAX_BYTES // MEGABYTE} MB.",
    )
    role = forms.ChoiceField(
        label="These words are",
        initial=Role.TARGET,
        widget=forms.RadioSelect,
        choices=[
            (Role.TARGET, "Targets: they can come up as answers"),
            (Role.GUESS, "Guesses only: answers only on days that you schedule, never in practice"),
            (Role.BLOCKED, "Blocked: not even accepted as guesses"),
        ],
    )
    keep_roles = forms.BooleanField(
        label="Only new words get this role",
        required=False,
        help_text="Words that are already in the dictionary keep theirs.",
    )
    replace_targets = forms.BooleanField(
        label="Use only these as targets",
        required=False,
        help_text="Every other target becomes a guess only. Scheduled days keep their words.",
    )
    schedule_from = forms.DateField(
        label="Schedule in this order from",
        required=False,
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        help_text="One word a playing day: days off are passed over. Leave it empty to schedule "
        "nothing, or if the list has its own dates.",
    )
    start_today = forms.BooleanField(
        label="Start today instead",
        required=False,
        help_text="Nobody has guessed yet, so the first word can take the place of today's.",
    )
    as_set = forms.CharField(
        label="Send as one link, titled",
        required=False,
        empty_value=None,
        widget=forms.TextInput({"class": "vTextField prose"}),
        help_text="Such as “Week 3”. This makes a set, whose words are played one after another.",
    )
    weekdays_only = forms.BooleanField(label="Weekdays only", required=False)
    skip_bad = forms.BooleanField(label="Leave out the refused rows", required=False)
    skip_past = forms.BooleanField(
        label="Add the words of past days, and pass over those days", required=False
    )
    packed = forms.CharField(required=False, widget=forms.HiddenInput)
    source = forms.CharField(required=False, widget=forms.HiddenInput)
    fingerprint = forms.CharField(required=False, widget=forms.HiddenInput)

    # What the curator has said of the list's shape, in reply to a question or with a picker.
    date_order = forms.ChoiceField(
        label="Dates such as 04/03",
        required=False,
        widget=forms.RadioSelect,
        choices=[("dmy", "Day first"), ("mdy", "Month first")],
    )
    first_line = _answer("first_line")
    second_column = _answer("second_column")
    separator = _answer("separator")
    plays_titles = forms.BooleanField(required=False)
    columns = forms.CharField(required=False, widget=forms.HiddenInput)
    # What the pickers showed. One that is left alone answers nothing.
    shown = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.has_error("text") or self.has_error("file"):
            return given
        pasted = given["text"] if given["text"].strip() else ""
        if given["file"] and pasted:
            raise ValidationError("Give one list: empty the box, or choose no file.")
        if given["file"]:
            given["source"] = given["file"].name
            given["content"] = given["file"].read(MAX_BYTES + 1)
        elif pasted:
            content = pasted.encode(errors="replace")
            is_long = len(content) > MOST_EDITABLE_BYTES
            given.update(content=content, source="the list that you pasted" if is_long else "")
        elif given.get("packed"):
            given["content"] = unpack(given["packed"])
        else:
            raise ValidationError("Paste a list or choose a file.")
        given["titles"] = "words" if given["plays_titles"] else ""
        if given["start_today"]:
            given["schedule_from"] = None
        opening, *shown = given.get("shown", "").split(" ")
        if given["file"] or (opening and opening != opening_of(given["content"])):
            given.update(NO_ANSWERS)  # What was said of the last list says nothing of this one.
        elif len(shown) == 3 and "column_1" in self.data:
            given.update(self._picked(*shown))
        return given

    def _picked(self, separator: str, first_line: str, columns: str) -> dict[str, str]:
        """The answers given by changing a picker, or by accepting it while it is in question."""
        picked = self.data.get("pick_separator", separator)
        if picked != separator and picked in SEPARATORS:
            return NO_ANSWERS | {"separator": picked}
        was = {"separator": separator, "first_line": first_line, "columns": columns}
        pickers = enumerate(columns.split(","))
        now = was | {
            "first_line": "heading" if self.data.get("has_heading") else "words",
            "columns": ",".join(self.data.get(f"column_{i + 1}", held) for i, held in pickers),
        }
        asked = next((name for name in NO_ANSWERS if f"settles_{name}" in self.data), "")
        accepted = "" if self.data.get(asked) else asked.replace("second_column", "columns")
        return {name: now[name] for name in was if now[name] != was[name] or name == accepted}

    @property
    def options(self) -> Options:
        return Options(*(self.cleaned_data[name] for name in Options._fields))

    @property
    def answers(self) -> Answers:
        return Answers(*(self.cleaned_data[name] for name in Answers._fields))

    def carried_on(self, preview: Preview | None = None, fingerprint: str = "") -> "ImportForm":
        """The form for the next page. A browser cannot be handed a file back, so it is packed."""
        given = dict(self.cleaned_data)
        given |= {"file": None, "packed": "", "fingerprint": fingerprint}
        given["plays_titles"] = bool(given["titles"])
        given["shown"] = opening_of(given["content"])
        if given.get("source"):
            fits = len(given["content"]) <= MAX_BYTES
            given |= {"text": "", "packed": pack(given["content"]) if fits else ""}
        form = ImportForm(initial=given)
        if preview:
            form.add_pickers(preview.shape)
        return form

    def add_pickers(self, shape: Shape) -> None:
        first_line = "heading" if shape.has_heading else "words"
        self.initial["shown"] += f" {shape.separator} {first_line} {','.join(shape.columns)}"
        self.fields["has_heading"] = forms.BooleanField(
            label="The first row is a heading", required=False, initial=shape.has_heading
        )
        for number, held in enumerate(shape.columns, 1):
            self.fields[f"column_{number}"] = forms.ChoiceField(
                label=f"Column {number}", choices=COLUMNS.items(), initial=held
            )
        if shape.separator:
            self.fields["pick_separator"] = forms.ChoiceField(
                label="Separated by", choices=SEPARATORS.items(), initial=shape.separator
            )

    def has_rare_options(self) -> bool:
        rare = ("keep_roles", "replace_targets", "date_order")
        return self["role"].value() != Role.TARGET or any(self[name].value() for name in rare)

    def column_pickers(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("column_")]

    def ask(self, question: Question) -> forms.BoundField:
        choices = list(question.choices.items())
        self.fields[question.name] = forms.ChoiceField(
            label=str(question), required=False, widget=forms.RadioSelect, choices=choices
        )
        return self[question.name]
