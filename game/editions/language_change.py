"""Giving an edition that nobody has played or scheduled another language or alphabet."""

from django.core.exceptions import ValidationError

from game.models import Edition, EditionState, Puzzle, RefusedGuess, Role, SeenWord, Word, WordSet
from game.rules.spelling import BadSpelling, display_of, read_spelling
from game.words import banks, dictionary


def apply(old: Edition, new: Edition) -> None:
    """Load the new language, and spell the curators' own words again in its letters."""
    own = Word.objects.seen_by(old).of(old).read()
    kept = {word.text: word for each in own if (word := _respelled(each, new))}
    # The plain manager, since a day's dealt word goes too.
    for model in (Puzzle, WordSet, Word, RefusedGuess):
        model._base_manager.filter(edition=old).delete()
    EditionState.objects.filter(pk=old.pk).update(first_date=None)
    dictionary.save(kept.values(), new)
    banks.load(new.alphabet)


def _respelled(word: SeenWord, edition: Edition) -> SeenWord | None:
    """None if it cannot be typed in the edition's letters."""
    try:
        text, spelling = read_spelling(word.spelling, edition.alphabet)
    except BadSpelling:
        if word.role != Role.TARGET:
            return None
        reason = f"Your target {word.spelling.upper()} cannot be typed in those letters"
        raise ValidationError({"language": f"{reason}. Block it, or make a new edition."}) from None
    display, chosen = display_of(spelling, text), word.role == Role.TARGET
    return word._replace(text=text, display=display, difficulty=None, chosen=chosen)
