"""What the forms that put words on days share: saving them, and adding new words."""

from collections.abc import Collection
from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game import history, schedule
from game.admin.answer_forms import AnswersForm
from game.models import Pool, Puzzle, Role, Word
from game.schedule import Content, incidental, playing_days
from game.schedule.days import TEXTS
from game.words import additions, dictionary


class SavedMeanwhile(Exception):
    def __init__(self) -> None:
        super().__init__(
            _("Someone else saved at the same moment. Save again to see their change.")
        )


def contents(puzzle: Puzzle | None) -> dict[str, str]:
    content = Content.of(puzzle) if puzzle else Content("")
    return {"word": content.spelling} | {name: getattr(content, name) for name in TEXTS}


class DaysForm(AnswersForm):
    stored: dict[date, Puzzle]

    def wanted(self) -> dict[date, dict[str, str]]:
        """The word and TEXTS that each edited day gets."""
        raise NotImplementedError

    def save(self) -> list[date]:
        wanted, user = self.wanted(), self.request.user
        language = self.edition.alphabet
        days = {
            day: Content.spelled(each["word"], language, **{n: each.get(n, "") for n in TEXTS})
            for day, each in wanted.items()
        }
        # Known words are left as they are: a fresh rating would show which ones are scheduled.
        spellings = {content.spelling for content in days.values()}
        new = additions.unknown(spellings, Role.TARGET, edition=self.edition)
        with incidental.adding([use.text for use in self.uses().values()], self.edition):
            self._lock(wanted)
            additions.add(new, edition=self.edition)
            changed = self.write(days)
            if self.edition.pool == Pool.OWN:
                self._make_own_targets([use.text for use in self.uses().values()])
            added = {word.text for word in new}
            with_new_word = [day for day, content in days.items() if content.answer in added]
            message = gettext_noop("Added its word to the dictionary.")
            history.record_days(user, with_new_word, message, edition=self.edition)
        return changed

    def refuse(self, reason: Exception) -> None:
        self.add_error(None, [str(reason), _("Nothing was saved.")])

    def write(self, days: dict[date, Content]) -> list[date]:
        return schedule.set_days(days, self.request.user, edition=self.edition)

    def _make_own_targets(self, texts: list[str]) -> None:
        """With "only my own words", a typed word is hers though the dictionary had it before."""
        if self.request.user.has_perm("game.change_word"):
            playing_days.record_past(self.edition)
            guesses = Word.objects.seen_by(self.edition).with_role(Role.GUESS).find(texts)
            dictionary.change(guesses.values(), self.edition, role=Role.TARGET, chosen=True)

    def _lock(self, days: Collection[date]) -> None:
        """Rating a new word takes a moment, so read the days again, and lock them."""
        rows = Puzzle.objects.of(self.edition).select_for_update().filter(date__in=days)
        now = {row.date: row for row in rows}
        if any(contents(now.get(day)) != contents(self.stored.get(day)) for day in days):
            raise SavedMeanwhile
