"""Forms in which a curator types answers. Each shows its warnings once before it saves."""

from collections.abc import Mapping
from datetime import date

from django import forms
from django.utils.translation import gettext_lazy as _

from game.admin.conflicts import ConflictForm
from game.admin.fields import ProseField, WordField
from game.admin.request import AdminRequest
from game.models import SeenWord
from game.rules.spelling import has_marks, is_same_word, tiles_of
from game.words import cautions, dictionary
from game.words.cautions import Use

NEW_WORD = _("This word is not in the dictionary yet, so check its spelling. Saving adds it.")
UNKNOWN_WORD = _("This word is not in the dictionary, and your account cannot add words.")


class ClueAndNoteForm(forms.Form):
    clue = ProseField(
        label=_("Clue"),
        required=False,
        help_text=_("Optional. Players can read it before they guess."),
    )
    note = ProseField(
        label=_("Note"), required=False, help_text=_("Optional. Players see it after the game.")
    )


class AnswersForm(ConflictForm):
    # What the curator has been warned about, so that a corrected word is checked afresh.
    warned = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, request: AdminRequest, saved: Mapping[str, str], hidden: bool = False
    ) -> None:
        super().__init__(request.POST or None)
        self.compare(saved, hidden=hidden)
        self.request, self.edition = request, request.edition
        self.has_new_warnings = False
        self.warnings: dict[str, list[str]] = {}

    def full_clean(self) -> None:
        for field in self.fields.values():
            if isinstance(field, WordField):
                field.edition = self.edition
        super().full_clean()

    def uses(self) -> dict[str, Use]:
        """The typed answers, by field name."""
        raise NotImplementedError

    def use_of(self, spelling: str, day: date | None = None) -> Use:
        return Use(tiles_of(spelling, self.edition.alphabet), day, spelling)

    def is_same(self, one: str, other: str) -> bool:
        return is_same_word(one, other, self.edition.alphabet)

    def warn(self, name: str, warning: str) -> None:
        self.warnings.setdefault(name, []).append(warning)

    def clean(self) -> None:
        uses = self.uses()
        known = dictionary.find({use.text for use in uses.values()}, self.edition)
        found = cautions.check(uses.values(), edition=self.edition)
        for name, use in uses.items():
            warnings = [*found.get(use, []), *self.warnings.pop(name, [])]
            if use.text not in known and not self.request.user.has_perm("game.add_word"):
                self.add_error(name, UNKNOWN_WORD)
                continue
            if warning := self._spelling_warning(
                self.cleaned_data[name], use.text, known.get(use.text)
            ):
                warnings.insert(0, warning)
            if warnings:
                self.warnings[name] = warnings
        warned = {f"{name}={uses[name].text}" if name in uses else name for name in self.warnings}
        self.data["warned"] = " ".join(sorted(warned))  # type: ignore[index]
        self.has_new_warnings = not warned <= set(self.cleaned_data.get("warned", "").split())

    def _spelling_warning(self, spelling: str, tiles: str, known: SeenWord | None) -> str | None:
        """A reason to think that a word was mistyped."""
        if has_marks(spelling):
            return None
        if known is None:
            return str(NEW_WORD) if len(tiles) in self.edition.alphabet.lengths else None
        if any(self.is_same(each, spelling) for each in known.spellings):
            return None
        warning = _("The dictionary spells this “%(word)s”. Players will see your spelling.")
        return warning % {"word": known.spelling}

    def can_save(self) -> bool:
        return super().can_save() and not self.has_new_warnings
