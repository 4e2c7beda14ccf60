"""Days that become days off, and the words that they held. Today is Monday 4 January."""

from datetime import date
from io import StringIO

import pytest
from django.core.management import call_command

from game import editions, history, schedule
from game.models import Edition, Puzzle
from tests.admin.editions.test_settings import HOLIDAYS, SETTINGS, opened
from tests.support.admin import filled_in, text_of
from tests.support.data import dictionary_of

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
WEEK = {4: "cat", 5: "dog", 6: "hen", 7: "owl", 11: "fox", 13: "bee"}


@pytest.fixture
def year3(make_edition, put, start):
    edition = make_edition("year-3", days="mon,tue,wed,thu,fri", guesses="any")
    start(edition, WEEK[4])
    for day in list(WEEK)[1:]:
        put(edition, day, WEEK[day])
    return edition


@pytest.fixture
def lee(sign_in, year3):
    return sign_in("lee", year3)


def calendar():
    days = Puzzle.objects.dailies().filter(automatic=False)
    return {day.day: word for day, word in days.values_list("date", "answer")}


def ask(lee, first, last):
    dates = {"first": f"2027-01-{first:02}", "last": f"2027-01-{last:02}"}
    return lee.post(HOLIDAYS, filled_in(lee.get(HOLIDAYS), **dates))


@pytest.mark.parametrize(
    ("displaced", "after"),
    [
        ("move-on", {6: "cat", 7: "dog", 8: "hen", 11: "owl", 12: "fox", 13: "bee"}),
        ("empty-days", {6: "hen", 7: "owl", 8: "cat", 11: "fox", 12: "dog", 13: "bee"}),
        ("unschedule", {6: "hen", 7: "owl", 11: "fox", 13: "bee"}),
    ],
)
def test_a_holiday_asks_what_becomes_of_its_words_and_loses_none(lee, year3, api, displaced, after):
    question = ask(lee, 4, 5)
    assert "2 days that would be off have a word" in text_of(question)
    assert ">cat<" not in text_of(question)
    assert calendar() == WEEK
    for _ in range(2):
        lee.post(HOLIDAYS, filled_in(question, displaced=displaced))
    assert calendar() == after
    assert api(year3).get("daily")["error"]["next"] == "2027-01-06"
    assert len(dictionary_of(year3).targets().find(WEEK.values())) == len(WEEK)
    assert any("Was CAT" in history.split(each)[1] for each in history.entries(edition=year3))


def test_words_move_with_their_texts_and_pass_a_word_put_on_a_day_off(year3, user, plan, put):
    schedule.set_days({date(2027, 1, 7): plan(year3, "owl", clue="Hoots")}, user, edition=year3)
    put(year3, 9, "saturday")
    editions.add_holidays([date(2027, 1, 7), date(2027, 1, 8)], user, edition=year3)
    assert calendar() == {
        4: "cat",
        5: "dog",
        6: "hen",
        9: "saturday",
        11: "owl",
        12: "fox",
        13: "bee",
    }
    assert Puzzle.objects.get(answer="owl").clue == "Hoots"


def test_a_word_that_a_colleague_adds_meanwhile_is_asked_about(lee, year3, put):
    question = ask(lee, 7, 8)
    put(year3, 8, "ant")
    again = lee.post(HOLIDAYS, filled_in(question, displaced="unschedule"))
    assert "2 days that would be off have a word" in text_of(again)
    assert calendar()[8] == "ant"


def test_today_stays_a_playing_day_once_played_and_the_page_says_so(lee, year3, api):
    puzzle = api(year3).get("daily")
    api(year3).guess(puzzle, "cot")
    page = lee.post(HOLIDAYS, filled_in(ask(lee, 4, 5), displaced="move-on"), follow=True)
    assert "Marked 1 day as a holiday." in text_of(page)
    assert "Someone has played today" in text_of(page)
    assert api(year3).get("daily")["wordId"] == puzzle["wordId"]
    assert [calendar().get(day) for day in (4, 5, 6)] == ["cat", None, "dog"]


WITHOUT_MONDAYS = {5: "cat", 6: "dog", 7: "hen", 8: "owl", 12: "fox", 13: "bee"}


def test_a_weekday_taken_out_in_settings_is_asked_about_too(lee, year3, api):
    form = opened(lee) | {"days": ["tue", "wed", "thu", "fri"]}
    question = lee.post(SETTINGS, form)
    assert "2 days that would be off have a word" in text_of(question)
    assert Edition.objects.get(pk=year3.pk).days == year3.days
    page = lee.post(SETTINGS, form | {"seen": filled_in(question)["seen"]}, follow=True)
    assert "Moved 2 words to the next playing days" in text_of(page)
    assert calendar() == WITHOUT_MONDAYS
    assert api(year3).get("daily")["error"]["code"] == "day_off"


@pytest.mark.parametrize(
    ("flags", "after", "told"),
    [
        ([], WITHOUT_MONDAYS, "Moved 2 words"),
        (["--displaced", "unschedule"], {5: "dog", 6: "hen", 7: "owl", 13: "bee"}, "Took 2 words"),
    ],
)
def test_the_command_moves_a_lost_weekdays_words_and_says_so(year3, flags, after, told):
    errors = StringIO()
    call_command("edition", "year-3", "--days", "tue-fri", *flags, stdout=StringIO(), stderr=errors)
    assert calendar() == after
    assert told in errors.getvalue()


def test_a_word_put_on_a_day_off_outlives_other_changes(year3, user, put):
    put(year3, 9, "saturday")
    editions.change(year3, user, days="mon,tue,wed,thu")
    assert calendar() == WEEK | {9: "saturday"}
