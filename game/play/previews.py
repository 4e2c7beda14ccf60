"""Seeing a day or a set as a player would. A preview is a short-lived copy with ids of its own."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from django.db import transaction

from game import clock, schedule
from game.models import Edition, Kind, Puzzle, WordSet
from game.models.puzzles import PUBLIC_IDS
from game.play import daily, sets
from game.play.puzzles import NoSuchPuzzle, NoWords
from game.schedule import Content, playing_days

LIFETIME = timedelta(minutes=30)


@transaction.atomic
def of_puzzle(puzzle: Puzzle) -> Puzzle:
    copy = _copy(puzzle, _start(puzzle.edition))
    copy.save()
    return copy


def of_day(day: date, edition: Edition) -> Puzzle | WordSet:
    """An empty day to come shows a word that it could get. A day without one is an empty set."""
    # A day that has begun gets its word when it is first asked for.
    with suppress(NoSuchPuzzle, NoWords):
        daily.for_date(day, edition.clocks.leading(), edition=edition)
    if puzzle := schedule.between(day, day, edition=edition).get(day):
        return of_puzzle(puzzle)
    if day > edition.clock.today() and not playing_days.Calendar(edition).is_off(day):
        with suppress(NoWords):
            return of_puzzle(daily.deal(day, edition).puzzle(Kind.DAILY, edition))
    return WordSet.objects.create(edition=edition, expires=_start(edition))


@transaction.atomic
def of_set(word_set: WordSet) -> WordSet:
    expires = _start(word_set.edition)
    copy = WordSet.objects.create(
        edition_id=word_set.edition_id,
        title=word_set.title,
        spelling=word_set.spelling,
        expires=expires,
    )
    originals = sets.words_of(word_set).select_related("edition")
    Puzzle.objects.bulk_create(_copy(puzzle, expires, copy) for puzzle in originals)
    return copy


def is_live(public_id: object, edition: Edition) -> bool:
    """Whether this names a preview, of a puzzle or a set, that has not run out."""
    if type(public_id) is not int or public_id not in PUBLIC_IDS:
        return False
    return _any(edition=edition, public_id=public_id, expires__gt=clock.now())


def _any(**conditions: object) -> bool:
    return any(model.objects.filter(**conditions).exists() for model in (Puzzle, WordSet))


def has_ended(public_id: int, edition: Edition) -> bool:
    """Whether an id is that of a preview which is over, and has not been cleared away yet."""
    return _any(edition=edition, public_id=public_id, expires__lte=clock.now())


def _start(edition: Edition) -> datetime:
    """Clear away the edition's old previews, and say when a new one ends."""
    now = clock.now()
    for model in (WordSet, Puzzle):
        model.objects.filter(edition=edition, expires__lte=now).delete()
    return now + LIFETIME


def _copy(puzzle: Puzzle, expires: datetime, word_set: WordSet | None = None) -> Puzzle:
    fields = {"max_tries": puzzle.max_tries, "expires": expires, "word_set": word_set}
    return Content.of(puzzle).puzzle(Kind.PREVIEW, puzzle.edition, spoken=puzzle.spoken, **fields)
