"""How a spelling list went: from members' games, or else from the anonymous counts."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game.models import Puzzle, WordSet
from game.play import sets
from game.rules.dictation import keys_of
from members import names
from members.models import Game, Member

MOST_MISSPELLINGS_SHOWN = 5


@dataclass
class WordReport:
    puzzle: Puzzle
    tried: int = 0
    # At the first try.
    right: int = 0
    # By how many pupils.
    misspellings: Counter[str] = field(default_factory=Counter)

    @property
    def is_missed(self) -> bool:
        return self.right < self.tried

    @property
    def percent(self) -> int | None:
        """It is 100 only for all, and 0 only for none."""
        if not self.tried:
            return None
        share = round(100 * self.right / self.tried)
        return min(max(share, 1), 99) if self.right and self.is_missed else share

    @property
    def ranked(self) -> list[tuple[str, int]]:
        return sorted(self.misspellings.items(), key=lambda each: (-each[1], each[0]))

    @property
    def commonest(self) -> list[tuple[str, int]]:
        return self.ranked[:MOST_MISSPELLINGS_SHOWN]


class Miss(NamedTuple):
    puzzle: Puzzle
    wrote: list[str]


@dataclass
class PupilReport:
    member: Member
    # By the puzzle's key.
    attempts: dict[int, list[str]] = field(default_factory=dict)
    missed: list[Miss] = field(default_factory=list)

    @property
    def right(self) -> int:
        return len(self.attempts) - len(self.missed)


class Report(NamedTuple):
    # In the list's order.
    words: list[WordReport]
    # By name. An open class has none.
    pupils: list[PupilReport]

    @property
    def hardest_first(self) -> list[WordReport]:
        return sorted((w for w in self.words if w.tried), key=lambda word: word.right / word.tried)


def of_list(word_set: WordSet) -> Report:
    if word_set.edition.members_only:
        return _from_games(word_set)
    puzzles = sets.words_of(word_set).prefetch_related("tallies", "starts", "misspellings")
    return Report([_from_counts(puzzle) for puzzle in puzzles], [])


def _from_counts(puzzle: Puzzle) -> WordReport:
    finished = {tally.tries: tally.count for tally in puzzle.tallies.all()}
    begun = sum(start.count for start in puzzle.starts.all())
    misspellings = Counter({each.text: each.count for each in puzzle.misspellings.all()})
    # The two counts are written apart, so for a moment either may be ahead.
    return WordReport(puzzle, max(begun, sum(finished.values())), finished.get(1, 0), misspellings)


def _from_games(word_set: WordSet) -> Report:
    edition = word_set.edition
    words = {puzzle.pk: WordReport(puzzle) for puzzle in sets.words_of(word_set)}
    members = sorted(Member.objects.of(edition).approved(), key=lambda m: names.order(m.name))
    pupils = {member.pk: PupilReport(member) for member in members}
    games = Game.objects.filter(puzzle__in=words).values_list("member", "puzzle", "guesses")
    for member_id, puzzle_id, guesses in games.iterator():
        # She may have been let in since the names were read.
        if member_id in pupils:
            pupils[member_id].attempts[puzzle_id] = guesses
    for pk, word in words.items():
        answer = keys_of(word.puzzle.spelling, edition.alphabet)
        for pupil in (each for each in pupils.values() if pk in each.attempts):
            word.tried += 1
            if pupil.attempts[pk] == [answer]:
                word.right += 1
            else:
                wrote = [each for each in dict.fromkeys(pupil.attempts[pk]) if each != answer]
                word.misspellings.update(wrote)
                pupil.missed.append(Miss(word.puzzle, wrote))
    return Report(list(words.values()), list(pupils.values()))
