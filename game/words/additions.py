"""Adding words to an edition's dictionary, each with an estimated difficulty."""

from collections.abc import Collection

from django.contrib.admin.models import ADDITION
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from game import history
from game.models import Edition, RefusedGuess, Role, SeenWord
from game.rules.spelling import display_of, tiles_of
from game.schedule import playing_days
from game.sentences import Said
from game.words import dictionary, rating


def unknown(spellings: Collection[str], role: str, *, edition: Edition) -> list[SeenWord]:
    """A rated word for each of these that the edition lacks. It saves nothing.

    Rating takes a moment, so call this before the transaction that calls `add`.
    """
    by_text = {tiles_of(each, edition.alphabet): each for each in sorted(spellings, reverse=True)}
    words = [
        SeenWord(text, role, display_of(by_text[text], text), chosen=role == Role.TARGET)
        for text in sorted(by_text.keys() - dictionary.find(by_text, edition))
    ]
    difficulties = rating.rate(words, edition=edition)
    return [word._replace(difficulty=difficulties.get(word.text)) for word in words]


def add(words: Collection[SeenWord], *, edition: Edition) -> list[int]:
    """Save words from `unknown`, and return their rows' ids.

    The caller records the edit: an entry that led to the word could give away a hidden day.
    """
    if words:
        playing_days.record_past(edition)
    # A colleague may have added one since it was looked up.
    dictionary.save(words, edition, update=[])
    return list(dictionary.row_ids([word.text for word in words], edition).values())


def allow(refused: QuerySet[RefusedGuess], user: User, *, edition: Edition) -> int:
    """Accept these guesses from now on, and return how many were new to the dictionary."""
    texts = list(refused.values_list("text", flat=True))
    words = unknown(texts, Role.GUESS, edition=edition)
    with transaction.atomic():
        ids = add(words, edition=edition)
        RefusedGuess.objects.of(edition).filter(text__in=texts).delete()
        history.record_words(user, ids, Said("Allowed as a guess."), ADDITION, edition=edition)
    return len(words)
