"""Giving an edition that nobody has played another language, or more keys."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from game.batches import batches
from game.models import Edition, EditionState, Puzzle, RefusedGuess, Role, SeenWord, Word, WordSet
from game.rules.spelling import BadSpelling, display_of, read_spelling, tiles_of
from game.words import banks, dictionary, homographs


def adds_keys(old: Edition, new: Edition) -> bool:
    """Whether its own keyboard has more letters, and nothing else of its language has changed."""
    is_own = bool(old.keyboard and new.keyboard) and old.language == new.language
    return is_own and old.alphabet.letters < new.alphabet.letters


def apply(old: Edition, new: Edition) -> None:
    """Load the new language, and spell the curators' own words again in its letters."""
    own = list(Word.objects.seen_by(old).of(old).read())
    if adds_keys(old, new):
        _use_new_keys(own, new)
        return
    kept = _respelled(own, new)
    # The plain manager, since a day's dealt word goes too.
    for model in (Puzzle, WordSet, Word, RefusedGuess):
        model._base_manager.filter(edition=old).delete()
    EditionState.objects.filter(pk=old.pk).update(first_date=None)
    dictionary.save(kept, new)
    banks.load(new.alphabet)


def _use_new_keys(rows: list[SeenWord], edition: Edition) -> None:
    """With a key for ń, dzień is no longer DZIEN. Days, links and sets stay."""
    language = edition.alphabet
    changed = [
        row for row in rows if any(tiles_of(each, language) != row.text for each in row.spellings)
    ]
    for batch in batches(row.text for row in changed):
        Word.objects.of(edition).filter(text__in=batch).delete()
    dictionary.save(_respelled(changed, edition), edition)
    puzzles = Puzzle._base_manager.filter(edition=edition)
    for answer, spelling in set(puzzles.exclude(display="").values_list("answer", "display")):
        if (tiles := tiles_of(spelling, language)) != answer:
            puzzles.filter(answer=answer, display=spelling).update(
                answer=tiles, display=display_of(spelling, tiles)
            )


def _respelled(rows: Iterable[SeenWord], edition: Edition) -> list[SeenWord]:
    """Words that shared a row may now have different tiles, and others the same."""
    found: dict[str, SeenWord] = {}
    for row in rows:
        for word in filter(
            None, (_in_new_letters(each, edition) for each in homographs.split(row))
        ):
            same = found.get(word.text)
            found[word.text] = homographs.put(same, word, edition.alphabet) if same else word
    return list(found.values())


def _in_new_letters(word: SeenWord, edition: Edition) -> SeenWord | None:
    """None if it cannot be typed in the edition's letters."""
    try:
        text, spelling = read_spelling(word.spelling, edition.alphabet)
    except BadSpelling:
        if word.role != Role.TARGET:
            return None
        reason = _(
            "Your word %(word)s cannot be typed in those letters. Block it, or make a new game."
        )
        raise ValidationError({"language": reason % {"word": word.spelling.upper()}}) from None
    display, chosen = display_of(spelling, text), word.role == Role.TARGET
    return word._replace(text=text, display=display, difficulty=None, chosen=chosen)
