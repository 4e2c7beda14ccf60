from datetime import datetime

import pytest

from game.models import Puzzle, Word
from game.worker import cache


@pytest.fixture
def daily(get):
    return lambda day=None: get("daily", {} if day is None else {"date": day})


def answer(response):
    return Puzzle.objects.get(public_id=response.json()["wordId"]).answer


def keep_only_targets(*texts):
    Word.objects.filter(role="target").exclude(text__in=texts).update(role="guess")


def test_the_daily_describes_the_puzzle_and_the_calendar(daily, today):
    assert daily().json() == {
        "pattern": "_____",
        "anyLetters": False,
        "previousDate": "2027-01-03",
        "wordId": today.public_id,
        "language": "en",
        "length": 5,
        "maxTries": 6,
        "date": "2027-01-04",
        "number": 4,
        "clue": None,
        "today": "2027-01-04",
        "firstDate": "2027-01-01",
        "secondsUntilNext": 12 * 3600,
        "timeZone": "UTC",
        "nextDate": "2027-01-05",
        "begun": False,
    }
    assert len(str(today.public_id)) == 15


def test_an_unscheduled_day_is_filled_once_whatever_happens_to_the_bank(daily, clock, small_bank):
    first = daily()
    word = answer(first)
    assert first.json()["number"] == 1
    Word.objects.update(role="blocked")
    assert daily().json() == first.json()
    assert answer(daily()) == word


def test_a_past_day_that_nobody_opened_is_playable(daily, today):
    assert daily("2027-01-02").json()["number"] == 2
    assert answer(daily("2027-01-02")) not in {"otter", "crane"}


def test_unknown_ids_and_days_not_begun_get_the_same_404(get, daily, guess, post, schedule):
    tomorrow = schedule("2027-01-05", "apple").public_id
    responses = [daily(day) for day in ["2027-01-05", "2027-01-06", "2026-12-31", "9999-12-31"]]
    for word_id in [tomorrow, 1, 10**30]:
        responses += [get(f"puzzles/{word_id}"), guess("apple", 6, word_id)]
        for path in ["hint", "summary", "analysis"]:
            responses.append(post(path, wordId=word_id, guesses=["apple"]))
    assert len({(response.status_code, response.content) for response in responses}) == 1
    assert (responses[0].status_code, responses[0].json()["error"]["code"]) == (404, "not_found")


@pytest.mark.parametrize("day", ["", "tomorrow", "2027-02-30", "04/01/2027", "\0"])
def test_a_date_that_is_no_date_is_refused(daily, today, day):
    assert list(daily(day).json()["error"]["fields"]) == ["date"]


def test_three_targets_come_round_again_under_new_ids(daily, clock, small_bank):
    keep_only_targets("apple", "crane", "otter")
    days = []
    for day in range(4, 10):
        clock.move_to(f"2027-01-0{day}T12:00Z")
        days.append(daily())
    words = [answer(response) for response in days]
    assert sorted(words[:3]) == ["apple", "crane", "otter"]
    assert words[3:] == words[:3]
    assert len({response.json()["wordId"] for response in days}) == 6


def test_no_targets_is_a_clear_503(daily, clock, small_bank):
    keep_only_targets()
    assert (daily().status_code, daily().json()["error"]["code"]) == (503, "no_words")


def test_the_daily_has_a_configured_length(daily, clock, small_bank, settings):
    settings.DAILY_LENGTHS = [7]
    assert daily().json()["length"] == 7


@pytest.mark.parametrize(
    ("zone", "moment", "day", "number", "hours_left"),
    [
        ("America/New_York", "2027-03-14T00:30-05:00", "2027-03-14", 73, 22.5),
        ("America/New_York", "2027-03-15T00:30-04:00", "2027-03-15", 74, 23.5),
        ("Europe/London", "2027-10-31T00:30+01:00", "2027-10-31", 304, 24.5),
        ("Europe/London", "2027-11-01T00:30+00:00", "2027-11-01", 305, 23.5),
        # Here the clocks skip midnight itself.
        ("America/Havana", "2027-03-13T23:30-05:00", "2027-03-13", 72, 0.5),
        ("Pacific/Kiritimati", "2027-01-04T12:00Z", "2027-01-05", 5, 22),
    ],
)
def test_the_day_follows_the_sites_zone_across_clock_changes(
    daily, today, clock, settings, zone, moment, day, number, hours_left
):
    settings.TIME_ZONE = zone
    clock.move_to(datetime.fromisoformat(moment).timestamp())
    body = daily().json()
    assert (body["date"], body["number"]) == (day, number)
    assert body["secondsUntilNext"] == hours_left * 3600


def test_moving_the_zone_west_on_the_first_day_renumbers_nothing(
    daily, clock, small_bank, settings
):
    clock.move_to("2027-01-04T01:00Z")
    first = daily().json()
    settings.TIME_ZONE = "America/Los_Angeles"
    cache.clear()  # A new setting means a restart.
    assert (daily().json()["date"], daily().json()["number"]) == ("2027-01-03", None)
    clock.move_to("2027-01-04T12:00Z")
    assert (daily().json()["wordId"], daily().json()["number"]) == (first["wordId"], 1)
    assert daily("2027-01-03").json()["date"] == "2027-01-03"


def test_missed_days_do_not_all_get_the_same_word(daily, clock, small_bank):
    keep_only_targets("apple", "crane", "otter", "shirt")
    for day in [1, 2, 3, 4, 20, 21, 22, 23]:
        clock.move_to(f"2027-01-{day:02}T12:00Z")
        daily()
    assert len({answer(daily(f"2027-01-{day}")) for day in range(10, 14)}) == 4
