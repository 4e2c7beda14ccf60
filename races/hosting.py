"""What a race's host does. A step names the word that it is for, so a repeat does nothing."""

import random
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction

from game import clock, editions, schedule
from game.models import Edition, Kind, Puzzle, WordSet
from game.play import sets
from game.schedule import Content, incidental
from game.worker import cache
from members.classroom import lessons
from races.models import Race, RaceWord, Stage

# After its host's last step, a race is offered, and its list is held, for this long.
PAUSES_AFTER = timedelta(minutes=30)
# Where the class's code leads.
PLACE = "race"
TIMERS = [30, 60, 90, 120, 180, 300]


class ColleagueIsRacing(Exception):
    def __init__(self, race: Race) -> None:
        self.race = race


@transaction.atomic
def open_race(word_set: WordSet, user: User, *, may_interrupt: bool = False) -> Race:
    """The list's race that is on, or else a new one, which ends any other of the edition."""
    edition, now = word_set.edition, clock.now()
    editions.locked(edition.pk)
    # Also keeps the list from changing while it is copied.
    schedule.lock(edition)
    if other := Race.objects.of(edition).select_for_update().filter(is_over=False).first():
        is_on = other.stage(now) != Stage.PAUSED
        if is_on and other.word_set_id == word_set.pk:
            lessons.open_lesson(edition, user, PLACE)
            return other
        if is_on and other.host_id != user.pk and not may_interrupt:
            raise ColleagueIsRacing(other)
        other.is_over = True
        other.save()
    for never_started in Race.objects.of(edition).filter(position=0):
        delete(never_started)
    originals = list(sets.words_of(word_set).select_related("edition"))
    if not originals:
        raise WordSet.DoesNotExist
    race = Race.objects.create(
        edition=edition,
        title=word_set.title,
        word_set=word_set,
        host=user,
        key=secrets.token_hex(16),
        size=len(originals),
        pauses=now + PAUSES_AFTER,
    )
    copies = Puzzle.objects.bulk_create(
        Content.of(each).puzzle(
            Kind.RACE, edition, max_tries=each.rules.max_tries, spoken=each.spoken
        )
        for each in originals
    )
    RaceWord.objects.bulk_create(
        RaceWord(race=race, puzzle=copy, position=position)
        for position, copy in enumerate(copies, 1)
    )
    _hold_list(race)
    # A new code, with which every name is free again.
    lessons.end_code(edition, PLACE)
    lessons.open_lesson(edition, user, PLACE)
    return race


def start(race: Race, seconds: int, *, shuffle: bool) -> None:
    with _step(race):
        if race.position or race.is_over:
            return
        race.seconds = seconds
        if shuffle:
            words = list(race.words.all())
            random.SystemRandom().shuffle(words)
            for position, word in enumerate(words, 1):
                word.position = position
            RaceWord.objects.bulk_update(words, ["position"])
        _begin_next_word(race)


def close_word(race: Race, position: int) -> None:
    with _step(race):
        if race.position == position and race.is_word_open(now := clock.now()):
            race.word_closes = now


def move_on(race: Race, position: int) -> None:
    """To the next word, or from the last to the podium."""
    with _step(race):
        if race.position != position or race.is_over:
            return
        if position == race.size:
            race.is_over = True
        else:
            _begin_next_word(race)


def resume(race: Race) -> None:
    with _step(race):
        pass


def end(race: Race) -> None:
    with _step(race):
        race.is_over = True


@transaction.atomic
def delete(race: Race) -> None:
    edition = race.edition
    schedule.lock(edition)
    # These locks make a racer's or a game's new row wait, and then fail.
    if any(not each.is_over for each in Race.objects.select_for_update().filter(pk=race.pk)):
        _release_list(edition)
        lessons.end_code(edition, PLACE)
    copies = list(race.words.select_for_update().values_list("puzzle", flat=True))
    Race.objects.filter(pk=race.pk).delete()
    incidental.delete_puzzles(Puzzle.objects.filter(pk__in=copies), edition)
    incidental.sweep(edition)


@contextmanager
def _step(race: Race) -> Iterator[None]:
    """Raises Race.DoesNotExist if a colleague has deleted it."""
    with transaction.atomic():
        # Holding the list takes this lock too, and every writer must take it before the race's.
        schedule.lock(race.edition)
        race.refresh_from_db(from_queryset=Race.objects.select_for_update())
        was_over = race.is_over
        yield
        if not was_over:
            race.pauses = clock.now() + PAUSES_AFTER
            race.save()
            _hold_list(race)
            if race.is_over:
                # No page shows the code any more, nor who takes a name with it.
                lessons.end_code(race.edition, PLACE)


def _begin_next_word(race: Race) -> None:
    race.position += 1
    race.word_began = now = clock.now()
    race.word_closes = now + timedelta(seconds=race.seconds) if race.seconds else None


def _hold_list(race: Race) -> None:
    """Or a pupil could open the list's own link, and give up to be told its words."""
    _release_list(race.edition)
    if race.word_set_id and not race.is_over:
        Puzzle.objects.filter(word_set=race.word_set_id).update(held_until=race.pauses)


def _release_list(edition: Edition) -> None:
    Puzzle.objects.of(edition).filter(held_until__isnull=False).update(held_until=None)
    transaction.on_commit(cache.check_soon)
