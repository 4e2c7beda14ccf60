"""Forms in which a curator types answers. Each shows its warnings once before it saves."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest

from game.admin import pages
from game.admin.fields import ProseField, WordField
from game.admin.seen_form import SeenForm
from game.operations import cautions
from game.operations.cautions import Use

NEW_WORD = "This word is not in the dictionary yet, so check its spelling. Saving adds it."
UNKNOWN_WORD = "This word is not in the dictionary, and your account cannot add words."


class TextsForm(SeenForm):
    clue = ProseField(required=False, help_text="Optional. Players can read it before they guess.")
    note = ProseField(required=False, help_text="Optional. Players see it after the game.")


class AnswersForm(SeenForm):
    # What the curator has been warned about, so that a corrected word is checked afresh.
    warned = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, request: HttpRequest, held: Mapping[str, str], shown: Mapping[str, str]
    ) -> None:
        data: Any = request.POST or None
        super().__init__(data, held, shown)
        self.request = request
        self.has_fresh_warnings = False
        self.warnings: dict[str, list[str]] = {}

    def uses(self) -> dict[str, Use]:
        """The typed answers, by field name."""
        raise NotImplementedError

    def warn(self, name: str, warning: str) -> None:
        self.warnings.setdefault(name, []).append(warning)

    def clean(self) -> None:
        uses = self.uses()
        known = cautions.in_bank(use.text for use in uses.values())
        found = cautions.check(uses.values())
        for name, use in uses.items():
            warnings = [*found.get(use, []), *self.warnings.pop(name, [])]
            if use.text not in known:
                if not pages.may(self.request, "game.add_word"):
                    self.add_error(name, UNKNOWN_WORD)
                    continue
                warnings.insert(0, NEW_WORD)
            if warnings:
                self.warnings[name] = warnings
        warned = {f"{name}={uses[name].text}" if name in uses else name for name in self.warnings}
        self.data["warned"] = " ".join(sorted(warned))  # type: ignore[index]
        self.has_fresh_warnings = not warned <= set(self.cleaned_data.get("warned", "").split())

    def is_ready(self) -> bool:
        return super().is_ready() and not self.has_fresh_warnings


class LinkForm(TextsForm, AnswersForm):
    word = WordField(help_text="Any word of 4 to 8 letters. A new one stays out of practice games.")
    field_order = ["word", "clue", "note"]

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request, {}, {})

    def uses(self) -> dict[str, Use]:
        word = self.cleaned_data.get("word")
        return {"word": Use(word)} if word else {}
