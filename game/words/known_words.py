"""The words that guesses, practice, challenges and the coach go by.

In an open edition these are all its words. Where only members play, its own words are the answers
to come, so it uses the shipped bank less what it blocked, and its own only from closed dailies.
"""

from collections.abc import Collection
from datetime import date

from game import clock
from game.models import Edition, Puzzle, Role, Word
from game.words import dictionary, shipped
from game.words.dictionary import Entry
from game.worker import cache


def cutoff(edition: Edition | None) -> date | None:
    """The last day whose word is known, or None if nothing is held back."""
    return clock.last_closed_day() if edition and edition.admits_members_only else None


@cache.per_edition(1)
def _known_changes(edition: Edition, last_day: date) -> dict[str, Entry]:
    """A closed word keeps only the spellings that were played: another may be to come."""
    closed = Puzzle.everywhere.of(edition).filter(date__lte=last_day).select_related("answer")
    meanings: dict[str, dict[str, str]] = {}
    for puzzle in closed.order_by("date"):
        meaning = puzzle.answer.meaning_of(puzzle.display, edition.alphabet)
        meanings.setdefault(puzzle.answer.text, {})[puzzle.display] = meaning
    changes = {}
    for text, entry in dictionary.find(meanings, edition).items():
        spelling, meaning = next(iter(meanings[text].items()))
        played = {each: {"meaning": its, "target": True} for each, its in meanings[text].items()}
        changes[text] = entry._replace(display=spelling, definition=meaning, homographs=played)
    blocked = dictionary.own_entries(edition, Word.everywhere.filter(role=Role.BLOCKED))
    return changes | {entry.text: entry for entry in blocked}


def _entry(text: str, edition: Edition, last_day: date) -> Entry | None:
    if entry := _known_changes(edition, last_day).get(text):
        return entry
    facts = shipped.words(edition.alphabet, len(text)).get(text)
    return Entry(text, *facts) if facts else None


def role_of(text: str, edition: Edition | None) -> str | None:
    """Whether these tiles are known, and whether blocked. The pool plays no part."""
    if edition and (last_day := cutoff(edition)):
        entry = _entry(text, edition, last_day)
        return entry.role if entry else None
    return cache.stored_role(text, edition=edition)


def has_all(texts: Collection[str], edition: Edition) -> bool:
    """Blocked words count."""
    if last_day := cutoff(edition):
        return all(_entry(text, edition, last_day) for text in texts)
    return len(dictionary.find(texts, edition)) == len(texts)


def as_known(word: Word, edition: Edition) -> Word | None:
    """A row without what is held back, to be read and never saved. None if all of it is."""
    if not (last_day := cutoff(edition)):
        return word
    entry = _entry(word.text, edition, last_day)
    return Word(edition=edition, **entry._replace(pk=word.pk)._asdict()) if entry else None


def targets(length: int, edition: Edition | None) -> dict[str, float]:
    """Each target's difficulty."""
    edition = cache.or_main(edition)
    if not (last_day := cutoff(edition)):
        return cache.targets(length, edition=edition)
    changes = _known_changes(edition, last_day)
    pool = shipped.pool(edition.alphabet, length, edition.pool)
    found = {text: pool[text].difficulty or cache.MIDDLING for text in pool if text not in changes}
    own = (each for each in changes.values() if len(each.text) == length)
    return found | {
        each.text: cache.difficulty_of(each) for each in own if each.role == Role.TARGET
    }


def commonest(edition: Edition, length: int, most: int) -> list[Entry]:
    """Its targets of this length and up to `most` other accepted words, the commonest first."""
    if not (last_day := cutoff(edition)):
        return dictionary.commonest(edition, length, most)
    texts = {*shipped.words(edition.alphabet, length), *_known_changes(edition, last_day)}
    known = (_entry(text, edition, last_day) for text in texts if len(text) == length)
    dealt = targets(length, edition)
    accepted = (
        entry._replace(role=Role.TARGET if entry.text in dealt else Role.GUESS)
        for entry in known
        if entry and entry.role != Role.BLOCKED
    )
    return dictionary.commonest_of(accepted, most)
