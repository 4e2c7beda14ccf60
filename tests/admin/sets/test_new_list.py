"""New list: a word a day, homework, or play now."""

import pytest

from game import editions
from game.models import Puzzle, WordSet
from tests.support.admin import text_of
from tests.support.forms import fields_of, resend

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")
GAME = "/admin/e/year-3/game/"
WORDS = "shirt\ncat\nice age"


@pytest.fixture
def year3(make_edition):
    return make_edition("year-3", name="Year 3", **editions.PRESETS["class"])


@pytest.fixture
def blank(sign_in, year3):
    lee = sign_in("lee", year3)
    return lambda: lee.get(f"{GAME}sets/new/")


def days(edition):
    return {each.date.day: each.spelling for each in Puzzle.objects.of(edition).dailies()}


def test_a_word_a_day_begins_today_and_the_next_list_follows_it(blank, year3):
    done = resend(blank(), text=WORDS, use="daily")
    assert done.request["PATH_INFO"] == f"{GAME}calendar/2027-01/"
    resend(blank(), text="apple\nhen\ndog", use="daily")
    assert days(year3) == {4: "shirt", 5: "cat", 6: "ice age", 7: "apple", 8: "hen", 11: "dog"}
    assert not WordSet.objects.exists()


def test_at_a_weekend_the_first_day_is_monday(blank, clock):
    clock.move_to("2027-01-09T12:00:00Z")
    assert fields_of(blank())["schedule_from"] == "2027-01-11"


@pytest.mark.parametrize(("use", "page"), [("homework", ""), ("now", "board/")])
def test_homework_leads_to_its_link_and_play_now_to_the_board(blank, year3, use, page):
    form = blank()
    for _ in range(2):
        done = resend(form, text=WORDS, use=use)
    made = WordSet.objects.get()
    assert done.request["PATH_INFO"] == f"{GAME}sets/{made.public_id}/{page}"
    assert (made.title, made.puzzles.count(), days(year3)) == ("List 1", 3, {})


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("shirt\nfreind", "check their spelling"),
        ("shirt\napple\nshirt", "Skipped"),
        ("word,date\nshirt,2027-01-20", "before their days"),
    ],
)
def test_a_list_with_something_to_check_is_previewed_first(blank, text, remark):
    preview = resend(blank(), text=text, use="now", as_set="Week 3")
    assert (remark in text_of(preview), WordSet.objects.exists()) == (True, False)
    done = resend(preview, confirm="yes")
    assert done.request["PATH_INFO"].endswith(f"{WordSet.objects.get().public_id}/board/")


def test_a_missing_choice_or_title_is_asked_for_and_the_list_is_kept(blank):
    for typed, reason in [
        ({}, "Choose what to do with the list."),
        ({"use": "homework", "as_set": " "}, "Give the list a title"),
    ]:
        page = resend(blank(), text=WORDS, **typed)
        assert (reason in text_of(page), "ice age" in page.text) == (True, True)
    assert not Puzzle.objects.exists()


def to_calendar(blank, **typed):
    page = resend(blank(), use="homework", **typed)
    if not WordSet.objects.exists():
        page = resend(page, confirm="yes")
    address = f"{GAME}sets/{WordSet.objects.get().public_id}/schedule/"
    assert f'href="{address}"' in page.text
    form = page.client.get(address)
    for _ in range(2):
        resend(form)


@pytest.mark.parametrize("clue", ["", 'Cold, and "long" - very'])
def test_a_list_goes_on_the_calendar_with_its_clues_and_stays_a_list(blank, year3, clue):
    to_calendar(blank, text=f"word\tclue\nshirt\nZelda\nice age\t{clue}")
    assert days(year3) == {4: "shirt", 5: "Zelda", 6: "ice age"}
    assert Puzzle.objects.of(year3).dailies().get(answer="iceage").clue == clue
    assert WordSet.objects.get().puzzles.count() == 3


def test_a_spelling_lists_sentences_do_not_become_clues(blank, year3):
    to_calendar(blank, text="word\tclue\nshirt\tMy shirt is red.", spelling="on")
    assert WordSet.objects.get().puzzles.get().clue == "My shirt is red."
    assert [(day.answer, day.clue) for day in Puzzle.objects.of(year3).dailies()] == [("shirt", "")]


def test_a_word_a_day_becomes_homework_with_its_clues_and_stays_on_the_calendar(blank, year3):
    month = resend(blank(), text="word\tclue\nshirt\ncat\tA pet\nice age", use="daily")
    address = f"{GAME}calendar/2027-01/list/"
    assert f'href="{address}"' in month.text
    assert "shirt" not in month.client.get(address).text
    empty = month.client.get(address, {"first": "2027-01-20", "last": "2027-01-31"})
    assert "None of these days has a word." in empty.text

    form = month.client.get(address, {"first": "2027-01-05", "last": "2027-01-31"})
    resend(resend(form), confirm="yes")
    made = WordSet.objects.get()
    words = [(each.spelling, each.clue) for each in made.puzzles.in_order()]
    assert (words, made.on_home) == ([("cat", "A pet"), ("ice age", "")], True)
    assert days(year3) == {4: "shirt", 5: "cat", 6: "ice age"}


def test_a_due_date_with_half_a_year_is_refused(blank):
    page = resend(blank(), text=WORDS, use="homework", due="0027-01-08")
    assert ("Check the year." in page.text, WordSet.objects.exists()) == (True, False)
