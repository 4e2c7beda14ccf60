"""Adding words to the bank, each with an estimated difficulty."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.contrib.admin.models import ADDITION
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from game.models import RefusedGuess, Role, Word
from game.operations import history
from game.operations.batches import batches
from game.operations.rating import rate


def look_up(texts: Collection[str], new_role: str) -> dict[str, Word]:
    """The bank's word for each text, or else a rated, unsaved one.

    Rating takes a moment, so call this before the transaction that calls `add_new`.
    """
    words = Word.objects.in_bulk(texts, field_name="text")
    new = [Word(text=text, role=new_role) for text in sorted(set(texts) - words.keys())]
    if new:
        rate(new)
    return words | {word.text: word for word in new}


def add_new(words: Iterable[Word]) -> list[Word]:
    """Save those that are unsaved, and return them.

    The caller records the edit: an entry that led to the word could give away a hidden day.
    """
    new = [word for word in words if word.pk is None]
    # Another curator may have added one since it was looked up.
    Word.objects.bulk_create(new, ignore_conflicts=True)
    stored = Word.objects.in_bulk([word.text for word in new], field_name="text")
    for word in new:
        word.pk = stored[word.text].pk
    return new


def rate_unrated(words: QuerySet[Word]) -> None:
    unrated = Word.objects.filter(difficulty__isnull=True)
    waiting = list(unrated.filter(pk__in=words.values("pk")).defer("definition"))
    if not waiting:
        return
    rate(waiting)
    # Difficulties have one decimal, so one update a value is far quicker than one a word.
    ids_of: dict[float | None, list[int]] = defaultdict(list)
    for word in waiting:
        ids_of[word.difficulty].append(word.pk)
    with transaction.atomic():
        for difficulty, ids in ids_of.items():
            for batch in batches(ids):
                unrated.filter(pk__in=batch).update(difficulty=difficulty)


def allow(refused: QuerySet[RefusedGuess], user: User) -> int:
    """Accept these guesses from now on, and return how many were new to the bank."""
    texts = list(refused.values_list("text", flat=True))
    words = look_up(texts, Role.GUESS)
    with transaction.atomic():
        added = add_new(words.values())
        RefusedGuess.objects.filter(text__in=texts).delete()
        history.record_words(user, [word.pk for word in added], "Allowed as a guess.", ADDITION)
    return len(added)
