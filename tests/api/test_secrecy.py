"""Nothing public tells what is scheduled for a day that has not begun."""

from contextlib import contextmanager
from itertools import count
from random import Random

import pytest
from django.core.cache import caches
from django.db import transaction

from game.models import Puzzle, Word
from game.play import daily, practice
from game.worker import cache
from tests.support.words import TARGETS

PAGES = ["", "archive", "practice", "challenge", "api/schema"]
DAYS = [f"2027-01-0{day}" for day in range(1, 7)]
FUTURE_ID = 555_555_555_555_555


@pytest.fixture(autouse=True)
def _three_empty_days(clock, schedule):
    """Nobody has asked for today or the two days before it, so the requests here fill them."""
    schedule("2027-01-01", "otter")


@pytest.fixture
def visit(client, root):
    return lambda path: client.get(root + path)


def filled():
    days = Puzzle.objects.filter(date__range=("2027-01-02", "2027-01-04")).order_by("date")
    return list(days.values_list("answer", flat=True))


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    cache.clear()
    caches["default"].clear()


def everything_public(visit, post, monkeypatch):
    ids = count(10**14)
    monkeypatch.setattr("game.models.puzzles.secrets.choice", lambda _: next(ids))
    monkeypatch.setattr(practice._random, "random", Random(1).random)
    paths = PAGES + [f"daily/{day}" for day in DAYS] + [f"api/daily?date={day}" for day in DAYS]
    responses = [visit(path) for path in paths]
    dealt = [post("play-again", seen=[FUTURE_ID], skill=1) for _ in range(30)]
    dealt += [post("challenge", word=word) for word in TARGETS] + [visit("api/daily")]
    dealt += [visit(f"api/daily?date={day}") for day in DAYS[1:3]]
    responses += dealt
    for word_id in sorted({response.json()["wordId"] for response in dealt} | {FUTURE_ID}):
        responses += [visit(f"{path}/{word_id}") for path in ["api/puzzles", "challenge"]]
        responses.append(post("guess", wordId=word_id, guess="apple", tryNo=6))
        for path, tries in [("hint", 4), ("summary", 6), ("analysis", 6)]:
            responses.append(post(path, wordId=word_id, guesses=["slate"] * tries))
    return [
        (response.status_code, dict(response.headers), response.content) for response in responses
    ]


@pytest.mark.slow
def test_every_public_response_is_the_same_with_and_without_a_future_schedule(
    visit, post, schedule, monkeypatch
):
    # Empty days pass over scheduled words, so the draw is pinned to words that neither run has.
    monkeypatch.setattr(daily._random, "choice", max)
    with undone():
        without = everything_public(visit, post, monkeypatch)
        assert filled() == ["style", "shirt", "those"]

    schedule("2027-01-05", "apple", public_id=FUTURE_ID, clue="A fruit", note="Crisp")
    schedule("2027-01-06", "maple")
    schedule("2027-01-07", "hello")
    assert everything_public(visit, post, monkeypatch) == without
    assert {status for status, _, _ in without} == {200, 302, 400, 404}


def test_an_empty_day_repeats_an_old_word_rather_than_show_one_to_come(
    visit, schedule, monkeypatch
):
    monkeypatch.setattr(daily._random, "choice", min)
    Word.objects.exclude(text__in=["apple", "crane", "otter"]).update(role="guess")
    schedule("2027-01-05", "apple")
    for day in DAYS[1:4]:
        visit(f"api/daily?date={day}")
    assert filled() == ["crane", "otter", "crane"]


def test_when_every_target_is_scheduled_an_empty_day_gets_none_of_them(get, schedule):
    words = ["apple", "crane", "maple", "shirt"]
    Word.objects.exclude(text__in=words).update(role="guess")
    for day, text in enumerate(words, start=5):
        schedule(f"2027-01-0{day}", text)
    assert get("daily").json()["error"]["code"] == "no_words"
