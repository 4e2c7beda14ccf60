from itertools import islice, product

import pytest

from game.models import CountedGame, RefusedGuess, Tally
from game.results import counters


@pytest.fixture
def finish(post, today):
    def send(try_number, game_id, word="crane", word_id=today.public_id):
        return post("guess", wordId=word_id, guess=word, tryNo=try_number, gameId=game_id)

    return send


def tallies():
    return dict(Tally.objects.values_list("tries", "count"))


def refused():
    return dict(RefusedGuess.objects.values_list("text", "count"))


def test_the_finishing_guess_is_counted_for_the_crowd(guess, post, today):
    for word, try_number in [("slate", 1), ("crane", 3), ("crane", 3), ("crane", 6), ("slate", 6)]:
        guess(word, try_number)
    crowd = post("summary", wordId=today.public_id, guesses=["crane"]).json()["crowd"]
    assert crowd == {"1": 0, "2": 0, "3": 2, "4": 0, "5": 0, "6": 1, "fail": 1}


def test_only_a_daily_that_has_not_closed_is_counted(guess, post, clock):
    assert guess("apple", 1, post("challenge", word="apple").json()["wordId"]).json()["correct"]
    clock.move_to("2027-01-05T01:00Z")
    assert guess("crane").json()["correct"]
    assert not Tally.objects.exists()


@pytest.mark.parametrize(
    ("zone", "last_moment", "closed"),
    [
        ("UTC", "2027-01-05T00:59:59Z", "2027-01-05T01:00Z"),
        ("America/New_York", "2027-01-05T05:59:59Z", "2027-01-05T06:00Z"),
    ],
)
def test_a_daily_counts_until_one_in_the_morning(guess, clock, settings, zone, last_moment, closed):
    settings.TIME_ZONE = zone
    for try_number, moment in [(2, last_moment), (3, closed)]:
        clock.move_to(moment)
        assert guess("crane", try_number).json()["correct"]
    assert tallies() == {2: 1}


def test_a_game_is_counted_once_and_its_first_finish_stands(finish):
    for try_number, word in [(3, "crane"), (3, "crane"), (2, "crane"), (6, "slate")]:
        assert finish(try_number, "first-game", word).json()["valid"]
    finish(3, "second_game")
    assert tallies() == {3: 2}
    assert CountedGame.objects.count() == 2


def test_an_id_used_again_for_another_day_counts_there(finish, schedule, clock):
    tomorrow = schedule("2027-01-05", "apple")
    finish(3, "same-game-id")
    clock.move_to("2027-01-05T09:00Z")
    finish(4, "same-game-id", "apple", tomorrow.public_id)
    assert tallies() == {3: 1, 4: 1}


@pytest.mark.parametrize("game_id", ["", "a" * 7, "a" * 41, "abcdefgh\n", "é" * 8, 12345678, None])
def test_a_malformed_game_id_is_refused(finish, game_id):
    assert list(finish(3, game_id).json()["error"]["fields"]) == ["gameId"]
    assert tallies() == {}


def test_the_askers_game_is_in_the_crowd_once_before_and_after_it_is_written(finish, post, today):
    def bar():
        game = {"wordId": today.public_id, "guesses": ["slate", "crane"], "gameId": "my-own-game"}
        return post("summary", **game).json()["crowd"]["2"]

    finish(2, "another-game")
    assert (bar(), tallies()) == (2, {2: 1})
    finish(2, "my-own-game")
    assert (bar(), tallies()) == (2, {2: 2})


def test_an_archive_game_is_not_in_the_crowd(post, today, clock):
    clock.move_to("2027-01-05T01:00Z")
    game = {"wordId": today.public_id, "guesses": ["crane"], "gameId": "my-own-game"}
    assert post("summary", **game).json()["crowd"] is None


def test_only_refusals_that_could_be_allowed_are_counted(guess):
    for text in ["zorua", "ZORUA", "nasty", "zo ua", "zoruas", "hello"]:
        guess(text)
    assert refused() == {"zorua": 2}


def test_the_table_of_refusals_is_bounded_and_keeps_the_frequent(guess, monkeypatch):
    monkeypatch.setattr(counters, "MAX_REFUSED_GUESSES", 10)
    for text in ["zorua"] * 3 + ["".join(noise) for noise in islice(product("qx", repeat=5), 30)]:
        guess(text)
    assert len(refused()) <= 10
    assert refused()["zorua"] == 3


def test_a_failed_count_is_logged_and_the_guess_stands(guess, monkeypatch, caplog):
    monkeypatch.setattr(counters, "Tally", None)
    assert guess("crane").json()["correct"]
    assert "counts were lost" in caplog.text
