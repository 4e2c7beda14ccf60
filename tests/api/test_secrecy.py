"""Nothing public tells what is scheduled for a day that has not begun."""

from itertools import count
from random import Random

from django.core.cache import cache
from django.db import transaction

from game.operations import bank, practice
from tests.support.words import TARGETS

PAGES = ["/", "/archive", "/practice", "/challenge", "/healthz", "/api/schema"]
DAYS = [f"2027-01-0{day}" for day in (1, 4, 5, 6)]
FUTURE_ID = 555_555_555_555_555


def everything_public(client, post, monkeypatch):
    ids = count(10**14)
    monkeypatch.setattr("game.models.puzzles.secrets.choice", lambda _: next(ids))
    monkeypatch.setattr(practice._random, "random", Random(1).random)
    paths = PAGES + [f"/daily/{day}" for day in DAYS] + [f"/api/daily?date={day}" for day in DAYS]
    responses = [client.get(path) for path in paths]
    dealt = [post("play-again", seen=[FUTURE_ID], skill=1) for _ in range(30)]
    dealt += [post("challenge", word=word) for word in TARGETS] + [client.get("/api/daily")]
    responses += dealt
    for word_id in sorted({response.json()["wordId"] for response in dealt} | {FUTURE_ID}):
        responses += [client.get(f"{path}/{word_id}") for path in ["/api/puzzles", "/challenge"]]
        responses.append(post("guess", wordId=word_id, guess="apple", tryNo=6))
        for path, tries in [("hint", 4), ("summary", 6), ("analysis", 6)]:
            responses.append(post(path, wordId=word_id, guesses=["slate"] * tries))
    return [
        (response.status_code, dict(response.headers), response.content) for response in responses
    ]


def test_every_public_response_is_the_same_with_and_without_a_future_schedule(
    client, post, today, schedule, monkeypatch
):
    with transaction.atomic():
        without = everything_public(client, post, monkeypatch)
        transaction.set_rollback(True)
    bank.forget()
    cache.clear()

    schedule("2027-01-05", "apple", public_id=FUTURE_ID, clue="A fruit", note="Crisp")
    schedule("2027-01-06", "shirt")
    schedule("2027-01-07", "hello")
    assert everything_public(client, post, monkeypatch) == without
    assert {status for status, _, _ in without} == {200, 302, 400, 404}
