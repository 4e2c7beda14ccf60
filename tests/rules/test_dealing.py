from datetime import date
from random import Random
from statistics import fmean

from game.rules.dealing import deal_daily, deal_practice

BANK = {f"word{index}": 3.4 + index / 70 for index in range(100)}
THREE = {"apple": 4.0, "crane": 4.0, "otter": 4.0}


def deals(bank, avoid=(), skill=0):
    random = Random(1)
    return [deal_practice(bank, avoid, skill, random) for _ in range(500)]


def dailies(latest):
    days = {word: [date(2027, 1, day)] for word, day in latest.items()}
    today = date(2027, 1, 4)
    return {deal_daily(list(THREE), days, today, today, Random(seed)) for seed in range(30)}


def test_stronger_players_get_harder_words():
    weak, average, strong = (fmean(map(BANK.get, deals(BANK, skill=s))) for s in (-1, 0, 1))
    assert weak + 0.2 < average < strong - 0.2


def test_any_skill_keeps_variety():
    assert len(set(deals(BANK, skill=float("inf")))) > 60


def test_seen_words_are_avoided_while_another_is_left():
    assert set(deals(THREE, avoid=["apple", "crane"])) == {"otter"}


def test_with_everything_seen_the_newest_is_still_avoided():
    assert set(deals(THREE, avoid=["crane", "otter", "apple"])) == {"otter", "apple"}
    assert set(deals({"crane": 4.0}, avoid=["crane"])) == {"crane"}


def test_a_daily_is_drawn_among_words_never_used_or_scheduled():
    assert dailies({"apple": 1}) == {"crane", "otter"}
    assert dailies({"apple": 1, "crane": 9}) == {"otter"}


def test_then_it_is_the_least_recently_used():
    assert dailies({"apple": 9, "crane": 3, "otter": 2}) == {"otter"}


def test_a_word_scheduled_ahead_is_the_last_resort_and_tells_no_order():
    assert dailies({"apple": 5, "crane": 6, "otter": 7}) == set(THREE)
