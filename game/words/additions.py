"""Adding words to the bank, each with an estimated difficulty."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.contrib.admin.models import ADDITION
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from game import history
from game.batches import batches
from game.models import Edition, RefusedGuess, Role, Word
from game.rules.spelling import tiles_of
from game.schedule import playing_days
from game.words import dictionary
from game.words.rating import can_rate, rate
from game.worker import cache


def look_up(
    texts: Collection[str], new_role: str, *, edition: Edition | None = None
) -> dict[str, Word]:
    """The edition's word for each spelling, or else a rated, unsaved one.

    Rating takes a moment, so call this before the transaction that calls `add_new`.
    """
    edition = cache.or_main(edition)
    tiles = {spelling: tiles_of(spelling, edition.alphabet) for spelling in sorted(texts)}
    words = dictionary.rows_for(set(tiles.values()), edition)
    new = []
    for spelling, text in tiles.items():
        if text not in words:
            word = words[text] = Word(edition=edition, text=text, role=new_role)
            word.display = word.unless_tiles(spelling)
            new.append(word)
    rate(new, edition=edition)
    return {spelling: words[text] for spelling, text in tiles.items()}


def add_new(words: Iterable[Word]) -> list[Word]:
    """Save those that are unsaved, and return those of them that the edition did not know.

    The caller records the edit: an entry that led to the word could give away a hidden day.
    """
    unsaved = list({word.text: word for word in words if word.pk is None}.values())
    if unsaved:
        playing_days.settle(unsaved[0].edition)
    dictionary.save_new(unsaved)
    return [word for word in unsaved if not dictionary.beneath(word.text, unsaved[0].edition)]


def rate_unrated(words: QuerySet[Word], *, edition: Edition | None = None) -> None:
    edition = cache.or_main(edition)
    unrated = Word.everywhere.of(edition).filter(difficulty__isnull=True)
    listed = unrated.filter(pk__in=words.values("pk")).defer("definition")
    waiting = [word for word in listed if can_rate(word.text, edition)]
    rate(waiting, edition=edition)
    # Difficulties have one decimal, so one update a value is far quicker than one a word.
    ids_of: dict[float | None, list[int]] = defaultdict(list)
    for word in waiting:
        ids_of[word.difficulty].append(word.pk)
    with transaction.atomic():
        for difficulty, ids in ids_of.items():
            for batch in batches(ids):
                unrated.filter(pk__in=batch).update(difficulty=difficulty)


def allow(refused: QuerySet[RefusedGuess], user: User, *, edition: Edition | None = None) -> int:
    """Accept these guesses from now on, and return how many were new to the bank."""
    texts = list(refused.values_list("text", flat=True))
    words = look_up(texts, Role.GUESS, edition=edition)
    with transaction.atomic():
        added = add_new(words.values())
        RefusedGuess.everywhere.of(edition).filter(text__in=texts).delete()
        ids = [word.pk for word in added]
        history.record_words(user, ids, "Allowed as a guess.", ADDITION, edition=edition)
    return len(added)
