"""The import page's form. It carries the list itself from preview to confirmation, so the two
can be served by different workers or machines, and an abandoned preview leaves nothing behind.
"""

import base64
import zlib
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from game.models import Role
from game.operations.importing.plan import Options
from game.rules.wordlist.errors import Question
from game.rules.wordlist.limits import MAX_BYTES, MEGABYTE
from game.rules.wordlist.records import ANSWER_CHOICES, Answers

# A longer paste would make the page slow, so it is carried as a file is.
MOST_EDITABLE_BYTES = 100_000
ANSWER_LABELS = {
    "date_order": ("Dates such as 04/03", ["Day first", "Month first"]),
    "first_line": ("The first line", ["A heading", "Part of the list"]),
    "second_column": ("The second column", ["More words", "Definitions", "Nothing to import"]),
}


class ImportForm(forms.Form):
    text = forms.CharField(
        label="Paste a list",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "class": "vLargeTextField prose", "spellcheck": "false"}),
        help_text="Words of 4 to 8 letters, one a line or with commas, or cells copied from a "
        "spreadsheet. Columns may be called Word, Definition, Date, Clue, Note, Role, Difficulty.",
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
        help_text="One word a day, from tomorrow or later. Leave it empty to schedule nothing, "
        "or if the list has its own dates.",
    )
    weekdays_only = forms.BooleanField(label="Weekdays only", required=False)
    skip_bad = forms.BooleanField(label="Leave out the refused rows", required=False)
    packed = forms.CharField(required=False, widget=forms.HiddenInput)
    source = forms.CharField(required=False, widget=forms.HiddenInput)
    fingerprint = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, values in ANSWER_CHOICES.items():
            label, meanings = ANSWER_LABELS[name]
            self.fields[name] = forms.ChoiceField(
                label=label,
                required=False,
                widget=forms.RadioSelect,
                choices=list(zip(values, meanings, strict=True)),
            )

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.has_error("text") or self.has_error("file"):
            return given
        pasted = given["text"] if given["text"].strip() else ""
        if given["file"] and pasted:
            raise ValidationError("Give one list: empty the box, or choose no file.")
        if given["file"]:
            # What was answered about the last list says nothing of this one.
            given.update(dict.fromkeys(ANSWER_CHOICES, ""), source=given["file"].name)
            given["content"] = given["file"].read(MAX_BYTES + 1)
        elif pasted:
            content = pasted.encode(errors="replace")
            is_long = len(content) > MOST_EDITABLE_BYTES
            given.update(content=content, source="the list that you pasted" if is_long else "")
        elif given.get("packed"):
            given["content"] = _unpack(given["packed"])
        else:
            raise ValidationError("Paste a list or choose a file.")
        return given

    @property
    def options(self) -> Options:
        return Options(*(self.cleaned_data[name] for name in Options._fields))

    @property
    def answers(self) -> Answers:
        return Answers(*(self.cleaned_data[name] for name in Answers._fields))

    def carried_on(self, fingerprint: str = "") -> "ImportForm":
        """The form for the next page. A browser cannot be handed a file back, so it is packed."""
        given = dict(self.cleaned_data)
        given |= {"file": None, "packed": "", "fingerprint": fingerprint}
        if given.get("source"):
            fits = len(given["content"]) <= MAX_BYTES
            given |= {"text": "", "packed": _pack(given["content"]) if fits else ""}
        return ImportForm(initial=given)

    def ask(self, question: Question) -> forms.BoundField:
        choices = list(question.choices.items())
        self.fields[question.name] = forms.ChoiceField(
            label=str(question), required=False, widget=forms.RadioSelect, choices=choices
        )
        return self[question.name]

    def answered(self) -> list[forms.BoundField]:
        return [self[name] for name in ANSWER_CHOICES if self[name].value()]


def _pack(content: bytes) -> str:
    return base64.b64encode(zlib.compress(content)).decode()


def _unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.b64decode(packed), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if not unpacker.eof:
        raise ValidationError("The list was damaged on its way here. Choose the file again.")
    return content
