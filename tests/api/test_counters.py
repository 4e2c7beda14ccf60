from itertools import islice, product

from game.models import RefusedGuess, Tally
from game.operations import counters


def refused():
    return dict(RefusedGuess.objects.values_list("text", "count"))


def test_the_finishing_guess_is_counted_for_the_crowd(guess, post, today):
    for word, try_number in [("slate", 1), ("crane", 3), ("crane", 3), ("crane", 6), ("slate", 6)]:
        guess(word, try_number)
    crowd = post("summary", wordId=today.public_id, guesses=["crane"]).json()["crowd"]
    assert crowd == {"1": 0, "2": 0, "3": 2, "4": 0, "5": 0, "6": 1, "fail": 1}


def test_only_a_daily_on_its_own_day_is_counted(guess, post, clock):
    assert guess("apple", 1, post("challenge", word="apple").json()["wordId"]).json()["correct"]
    clock.move_to("2027-01-05T00:02Z")
    assert guess("crane").json()["correct"]
    assert not Tally.objects.exists()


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
