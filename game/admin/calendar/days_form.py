"""What the forms that put words on days share: saving them, and adding new words."""

from collections.abc import Collection
from datetime import date

from django import forms
from django.db import transaction

from game import history, schedule
from game.admin.answer_forms import AnswersForm
from game.admin.seen_form import SavedMeanwhile
from game.models import Pool, Puzzle, Role, Word
from game.schedule import playing_days
from game.words import additions


def contents(puzzle: Puzzle | None) -> dict[str, str]:
    if puzzle is None:
        return {"word": "", "clue": "", "note": ""}
    return {"word": puzzle.display, "clue": puzzle.clue, "note": puzzle.note}


class DaysForm(AnswersForm):
    keep_out = forms.BooleanField(
        required=False,
        label="Keep new words out of practice games",
        help_text="For a name or a surprise. Only words not yet in the dictionary are affected.",
    )
    stored: dict[date, Puzzle]

    def wanted(self) -> dict[date, dict[str, str]]:
        """The word, clue and note that each edited day gets."""
        raise NotImplementedError

    def save(self) -> list[date]:
        wanted, user = self.wanted(), self.request.user
        role = Role.GUESS if self.cleaned_data["keep_out"] else Role.TARGET
        # Known words are left as they are: a fresh rating would show which ones are scheduled.
        spellings = {each["word"] for each in wanted.values()}
        words = additions.look_up(spellings, role, edition=self.edition)
        with transaction.atomic():
            self._hold(wanted)
            added = {word.text for word in additions.add_new(words.values())}
            plans = {
                day: schedule.Plan(words[each["word"]], each["clue"], each["note"], each["word"])
                for day, each in wanted.items()
            }
            changed = self.write(plans)
            if role == Role.TARGET and self.edition.pool == Pool.OWN:
                self._adopt([words[self.cleaned_data[name]] for name in self.uses()])
            with_new_word = [day for day, plan in plans.items() if plan.word.text in added]
            deed = "Added its word to the dictionary."
            history.record_days(user, with_new_word, deed, edition=self.edition)
        return changed

    def write(self, plans: dict[date, schedule.Plan]) -> list[date]:
        return schedule.set_days(plans, self.request.user, edition=self.edition)

    def _adopt(self, words: list[Word]) -> None:
        """With "only my own words", a typed word is hers though the dictionary had it before."""
        if self.request.user.has_perm("game.change_word"):
            playing_days.settle(self.edition)
            typed = Word.everywhere.filter(pk__in=[word.pk for word in words])
            typed.accepted().update(role=Role.TARGET, chosen=True)

    def _hold(self, days: Collection[date]) -> None:
        """Lock the days, unless one has changed since this request read it."""
        rows = Puzzle.everywhere.of(self.edition).select_for_update().filter(date__in=days)
        now = {row.date: row for row in rows}
        if any(contents(now.get(day)) != contents(self.stored.get(day)) for day in days):
            raise SavedMeanwhile
