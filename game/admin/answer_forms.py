"""Forms in which a curator types answers. Each shows its warnings once before it saves."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction

from game.admin.fields import ProseField, WordField
from game.models import LockedDay, Puzzle, Role, Word
from game.operations import cautions, history, schedule, vocabulary
from game.operations.cautions import Use

NEW_WORD = "This word is not in the dictionary yet, so check its spelling. Saving adds it."
UNKNOWN_WORD = "This word is not in the dictionary, and your account cannot add words."
LOSES_TEXT = "The clue and note of the word it replaces will be removed."


class TextsForm(forms.Form):
    clue = ProseField(required=False, help_text="Optional. Players can read it before they guess.")
    note = ProseField(required=False, help_text="Optional. Players see it after the game.")


class AnswersForm(forms.Form):
    # What the curator has been warned about, so that a corrected word is checked afresh.
    warned = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, user: User, data: Any = None, **options: Any) -> None:
        super().__init__(data and data.copy(), **options)
        self.has_fresh_warnings = False
        self.user = user
        self.warnings: dict[str, list[str]] = {}

    def uses(self) -> dict[str, Use]:
        """The typed answers, by field name."""
        raise NotImplementedError

    def clean(self) -> None:
        uses = self.uses()
        known = cautions.in_bank(use.text for use in uses.values())
        found = cautions.check(uses.values())
        for name, use in uses.items():
            warnings = [*found.get(use, []), *self.warnings.pop(name, [])]
            if use.text not in known:
                if not self.user.has_perm("game.add_word"):
                    self.add_error(name, UNKNOWN_WORD)
                    continue
                warnings.insert(0, NEW_WORD)
            if warnings:
                self.warnings[name] = warnings
        warned = {f"{name}={uses[name].text}" for name in self.warnings}
        self.data["warned"] = " ".join(sorted(warned))  # type: ignore[index]
        self.has_fresh_warnings = not warned <= set(self.cleaned_data.get("warned", "").split())

    def is_ready(self) -> bool:
        return self.is_valid() and not self.has_fresh_warnings


class DaysForm(AnswersForm):
    keep_out = forms.BooleanField(
        required=False,
        label="Keep new words out of practice games",
        help_text="For a name or a surprise. Only words not yet in the dictionary are affected.",
    )

    def texts_for(self, day: date, word: Word) -> tuple[str, str]:
        """The clue and the note that the day gets."""
        raise NotImplementedError

    def save(self) -> list[date]:
        uses = self.uses().values()
        role = Role.GUESS if self.cleaned_data["keep_out"] else Role.TARGET
        # Known words are left as they are: a fresh rating would show which ones are scheduled.
        words = vocabulary.look_up({use.text for use in uses}, role)
        answers = {use.day: words[use.text] for use in uses if use.day}
        with transaction.atomic():
            added = {word.text for word in vocabulary.add_new(words.values())}
            plans = {
                day: schedule.Plan(word, *self.texts_for(day, word))
                for day, word in answers.items()
            }
            changed = schedule.set_days(plans, self.user)
            with_new_word = [day for day, word in answers.items() if word.text in added]
            history.record_days(self.user, with_new_word, "Added its word to the dictionary.")
        return changed


class DayForm(TextsForm, DaysForm):
    word = WordField(help_text="Any word of 4 to 8 letters. Names and jargon are fine.")
    field_order = ["word", "keep_out", "clue", "note"]

    def __init__(self, user: User, day: date, data: Any = None, **options: Any) -> None:
        super().__init__(user, data, **options)
        self.day = day

    def uses(self) -> dict[str, Use]:
        word = self.cleaned_data.get("word")
        return {"word": Use(word, self.day)} if word else {}

    def clean(self) -> None:
        super().clean()
        if "word" not in self.changed_data or schedule.is_locked(self.day):
            # The day keeps its word, or saving is about to be refused: there is nothing to weigh.
            self.warnings, self.has_fresh_warnings = {}, False

    def texts_for(self, day: date, word: Word) -> tuple[str, str]:
        return self.cleaned_data["clue"], self.cleaned_data["note"]


class MonthForm(DaysForm):
    """A box for each day. An empty box changes nothing, so a stale page undoes nobody's edit."""

    def __init__(
        self, user: User, days: Iterable[date], stored: dict[date, Puzzle], data: Any = None
    ) -> None:
        super().__init__(user, data)
        self.stored = stored
        self.days = {day.isoformat(): day for day in days}
        for name, day in self.days.items():
            field = WordField(required=False, label=f"Word for {history.day_name(day)}")
            field.widget.attrs["placeholder"] = "Replace…" if day in stored else "Type a word"
            self.fields[name] = field

    def uses(self) -> dict[str, Use]:
        typed = {name: self.cleaned_data.get(name) for name in self.days}
        return {name: Use(text, self.days[name]) for name, text in typed.items() if text}

    def clean(self) -> None:
        for name, use in self.uses().items():
            puzzle = self.stored.get(self.days[name])
            if schedule.is_locked(self.days[name]):
                self.add_error(name, str(LockedDay()))
            elif puzzle and puzzle.answer.text != use.text and (puzzle.clue or puzzle.note):
                self.warnings[name] = [LOSES_TEXT]
        super().clean()

    def texts_for(self, day: date, word: Word) -> tuple[str, str]:
        puzzle = self.stored.get(day)
        return (puzzle.clue, puzzle.note) if puzzle and puzzle.answer == word else ("", "")


class LinkForm(TextsForm, AnswersForm):
    word = WordField(help_text="Any word of 4 to 8 letters. A new one stays out of practice games.")
    field_order = ["word", "clue", "note"]

    def uses(self) -> dict[str, Use]:
        word = self.cleaned_data.get("word")
        return {"word": Use(word)} if word else {}
