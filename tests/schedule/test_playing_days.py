from datetime import UTC, date, datetime

import pytest

from game import editions, schedule
from game.models import Puzzle

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")


@pytest.fixture
def go_to(clock):
    return lambda day: clock.move_to(datetime(2027, 1, day, 12, tzinfo=UTC))


def test_a_weekend_is_off_and_monday_follows_friday(make_edition, api, go_to):
    pupil = api(make_edition("year-3", days="mon,tue,wed,thu,fri"))
    assert pupil.get("daily")["previousDate"] is None
    go_to(9)
    error = pupil.get("daily")["error"]
    assert [error[key] for key in ("code", "next", "previousDate")] == [
        "day_off",
        "2027-01-11",
        "2027-01-08",
    ]
    go_to(11)
    assert [pupil.get("daily")[key] for key in ("number", "previousDate")] == [8, "2027-01-08"]


def test_a_word_makes_a_playing_day_of_a_holiday(make_edition, api, put, user, go_to):
    pupil = api(edition := make_edition("year-3"))
    pupil.get("daily")
    editions.add_holidays([date(2027, 1, day) for day in (5, 6, 7)], user, edition=edition)
    put(edition, 6, "cat")
    go_to(5)
    assert pupil.get("daily")["error"]["next"] == "2027-01-06"
    go_to(8)
    assert pupil.get("daily")["previousDate"] == "2027-01-06"


def test_new_weekdays_rewrite_no_past_day_filled_or_not(make_edition, api, user, go_to):
    pupil = api(edition := make_edition("year-3", days="mon,tue,wed,thu,fri"))
    pupil.get("daily")
    go_to(11)
    editions.change(edition, user, days="mon,sat,sun")
    assert pupil.get("daily")["previousDate"] == "2027-01-08"
    assert pupil.get("daily", date="2027-01-09")["error"]["code"] == "day_off"
    assert pupil.get("daily", date="2027-01-07")["number"] == 4
    go_to(16)
    assert pupil.get("daily")["previousDate"] == "2027-01-11"


@pytest.mark.parametrize(("guesses", "is_off"), [([], True), (["slate"], False)])
def test_today_becomes_a_day_off_unless_it_has_begun(make_edition, api, user, guesses, is_off):
    pupil = api(edition := make_edition("year-3"))
    puzzle = pupil.get("daily")
    for guess in guesses:
        pupil.guess(puzzle, guess)
    editions.add_holidays([date(2027, 1, 4)], user, edition=edition)
    assert ("error" in pupil.get("daily")) is is_off


def test_a_word_scheduled_ahead_is_not_dealt_early(make_edition, api, put):
    put(edition := make_edition("year-3", pool="own"), 6, "cat")
    assert api(edition).get("daily")["error"]["code"] == "no_words"
    assert Puzzle.objects.count() == 1


def test_days_with_nothing_to_deal_break_no_streak_once_there_are_words(
    make_edition, api, plan, user, go_to
):
    pupil = api(edition := make_edition("year-3", pool="own"))
    schedule.start_today(plan(edition, "slate"), user, edition=edition)
    assert pupil.get("daily")["number"] == 1
    go_to(7)
    plan(edition, "dog")
    assert pupil.get("daily")["previousDate"] == "2027-01-04"
    assert pupil.get("daily", date="2027-01-05")["error"]["code"] == "day_off"
