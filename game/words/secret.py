"""A curator's word is secret while it lies on a day to come and has never been a past daily.

Players then see the shipped word with those tiles, if there is one. So a word from the shipped
pool stays in practice, where leaving it out would give it away, and no other secret word is there.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q

from game.clock import ONE_DAY
from game.models import Edition, Puzzle, Role, Word
from game.models.words import WordQuerySet
from game.rules.spelling import is_same_word


class Known(NamedTuple):
    """What players may know of an edition's words, if they know its dailies up to `last_day`."""

    edition: Edition
    last_day: date

    def words(self) -> WordQuerySet:
        days = Puzzle.objects.of(self.edition).filter(answer=OuterRef("text"))
        is_to_come = Exists(days.filter(date__gt=self.last_day))
        is_past = Exists(days.filter(date__lte=self.last_day))
        shipped = Word.objects.shipped(self.edition.alphabet).filter(text=OuterRef("text"))
        # Ignoring a curator's block or demotion would put the word back into play.
        is_demoted = Q(Exists(shipped.filter(role=Role.TARGET)), role=Role.GUESS)
        is_secret = Q(is_to_come) & ~Q(is_past) & ~Q(role=Role.BLOCKED) & ~is_demoted
        return Word.objects.seen_by(self.edition, ignoring=is_secret)

    def spellings(self, text: str, spellings: Iterable[str]) -> list[str]:
        """Those that are no secret. WE'RE is still one after WERE has had its day."""
        days = Puzzle.objects.of(self.edition).dailies().filter(answer=text)
        past = [day.spelling for day in days if day.date and day.date <= self.last_day]

        def is_among(spelling: str, others: Iterable[str]) -> bool:
            return any(is_same_word(spelling, each, self.edition.alphabet) for each in others)

        secrets = [day.spelling for day in days if past and not is_among(day.spelling, past)]
        return [spelling for spelling in spellings if not is_among(spelling, secrets)]


def known_in_practice(edition: Edition) -> Known:
    """Practice and the coach have a word only once its day has closed for every team."""
    return Known(edition, edition.clocks.last_closed_day())


def known_as_guesses(edition: Edition) -> Known:
    """For guesses and challenges. In an open edition, anyone can ask for today's word anyway."""
    if edition.admits_members_only:
        return known_in_practice(edition)
    return Known(edition, edition.clock.today())


def first_hidden_day(edition: Edition) -> date:
    """The admin hides the words from this day on, since a curator may play too."""
    if edition.admits_members_only:
        return edition.clocks.last_closed_day() + ONE_DAY
    return edition.clock.today()
