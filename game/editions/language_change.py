"""Giving an edition that nobody has played or scheduled another language or alphabet."""

from django.core.exceptions import ValidationError

from game.models import Edition, Puzzle, RefusedGuess, Role, SiteState, Word, WordSet
from game.rules.spelling import BadSpelling, read_spelling
from game.words import banks, dictionary, shipped
from game.words.shipped import Facts


def changed_rows(edition: Edition) -> list[Word]:
    """The words that its curators added, chose or changed."""

    def is_as_shipped(word: Word) -> bool:
        facts = Facts(*(getattr(word, name) for name in Facts._fields))
        return (
            not word.chosen and shipped.words(edition.alphabet, word.length).get(word.text) == facts
        )

    return [word for word in Word.everywhere.of(edition).iterator() if not is_as_shipped(word)]


def reletter(old: Edition, new: Edition) -> None:
    """Swap the bank, and spell the curators' own words again in the new letters."""
    carried = {word.text: word for word in changed_rows(old) if _respell(word, new)}
    # The plain manager, since a day's dealt word goes too.
    Puzzle._base_manager.filter(edition=old).delete()
    for model in (WordSet, Word, RefusedGuess):
        model._base_manager.filter(edition=old).delete()
    SiteState.everywhere.filter(pk=old.pk).update(first_date=None, fixtures_digest="")
    dictionary.save_new(carried.values())
    if new.is_main:
        banks.add_missing_words(shipped.files(new.alphabet), report=lambda progress: None)


def _respell(word: Word, edition: Edition) -> bool:
    """Make the word a new row in the edition's letters. False if it cannot be typed in them."""
    try:
        word.text, spelling = read_spelling(word.spelling, edition.alphabet)
    except BadSpelling:
        if word.role != Role.TARGET:
            return False
        reason = f"Your target {word.spelling.upper()} cannot be typed in those letters"
        raise ValidationError({"language": f"{reason}. Block it, or make a new edition."}) from None
    word.pk, word.display, word.difficulty = None, word.unless_tiles(spelling), None
    return True
