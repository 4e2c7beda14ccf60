from datetime import date

import pytest
from django.contrib.admin.models import LogEntry

from game import history
from game.models import Puzzle, Role, Word
from game.words import cautions
from tests.support.admin import (
    LATER,
    TODAY,
    TOMORROW,
    YESTERDAY,
    add_puzzle,
    clear,
    filled_in,
    move,
    schedule,
    send,
    send_anyway,
    text_of,
    url,
    word,
)

MONTH = "/admin/game/calendar/2027-01/"
START = {YESTERDAY: "apple", TODAY: "crane", TOMORROW: "ghost"}


def test_setting_tomorrows_word_leaves_todays_puzzle_untouched(curator):
    before = Puzzle.objects.filter(date=TODAY).values().get()
    send(curator, url("day", TOMORROW), word=" Slate ", clue="A rock", note="It splits")
    assert Puzzle.objects.filter(date=TODAY).values().get() == before
    tomorrow = Puzzle.objects.get(date=TOMORROW)
    assert (tomorrow.answer, tomorrow.clue, tomorrow.note) == ("slate", "A rock", "It splits")
    assert history.title(LogEntry.objects.get()) == "Tuesday 12 January 2027"


def test_the_month_saves_the_days_typed_and_leaves_the_rest(curator):
    page = send(curator, MONTH, **{"2027-01-12": "", "2027-01-20": "slate", "2027-01-21": "heart"})
    assert "Saved the word for 2 days" in text_of(page)
    assert schedule() == START | {LATER: "slate", date(2027, 1, 21): "heart"}


@pytest.mark.parametrize("typed", ["ox", "sixteenlettersxx", "-two", "r2d2", "a\0bcd", "слово"])
def test_one_bad_word_saves_nothing_and_keeps_what_was_typed(curator, typed):
    page = send(curator, MONTH, **{"2027-01-20": "slate", "2027-01-21": typed})
    assert list(page.context["form"].errors) == ["2027-01-21"]
    assert 'value="slate"' in text_of(page)
    assert schedule() == START


def test_a_new_name_is_added_and_rated_once_its_spelling_is_confirmed(curator):
    page = send(curator, url("day", LATER), word="Chloë")
    assert "check its spelling" in text_of(page)
    assert not Word.objects.filter(text="chloe").exists()

    send_anyway(curator, url("day", LATER), word="Chloë")
    assert schedule()[LATER] == "chloe"
    assert word("chloe").role == Role.TARGET
    assert 1 < word("chloe").difficulty <= 7


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ("books", cautions.PLURAL),
        ("nasty", cautions.BLOCKED),
        ("apple", "This was the word on Sunday 10 January 2027."),
        ("crane", cautions.REPEAT),
        ("ghost", cautions.REPEAT),
    ],
)
def test_a_doubtful_word_gets_a_warning_and_can_be_used_anyway(curator, typed, warning):
    role = word(typed).role
    assert str(warning) in text_of(send(curator, MONTH, **{"2027-01-20": typed}))
    assert LATER not in schedule()
    send_anyway(curator, MONTH, **{"2027-01-20": typed})
    assert (schedule()[LATER], word(typed).role) == (typed, role)


def test_a_word_retyped_after_a_warning_is_checked_afresh(curator):
    send(curator, url("day", LATER), word="nasty", warned="word=books")
    assert LATER not in schedule()


def test_typing_over_a_day_warns_before_its_note_is_lost(curator):
    assert "will be removed" in text_of(send(curator, MONTH, **{"2027-01-12": "slate"}))
    send(curator, MONTH, **{"2027-01-12": "ghost"})
    assert Puzzle.objects.get(date=TOMORROW).note == "All about ghost"


def test_a_word_moves_to_an_empty_day_with_its_note(curator):
    move(curator, TOMORROW, LATER)
    assert schedule() == {YESTERDAY: "apple", TODAY: "crane", LATER: "ghost"}
    assert Puzzle.objects.get(date=LATER).note == "All about ghost"


def test_moving_to_a_taken_day_swaps_the_two(curator):
    add_puzzle("slate", date=LATER, clue="A rock")
    assert "Swapped" in text_of(move(curator, TOMORROW, LATER))
    days = (
        Puzzle.objects.filter(date__gt=TODAY).order_by("date").values_list("answer", "clue", "note")
    )
    assert list(days) == [("slate", "A rock", ""), ("ghost", "", "All about ghost")]


@pytest.mark.parametrize("to", ["", "next week", "03/04/2027", "9999-12-31", TOMORROW, YESTERDAY])
def test_a_move_to_no_usable_day_is_refused(curator, to):
    assert list(move(curator, TOMORROW, to).context["form"].errors) == ["to"]
    assert schedule() == START


def test_moving_a_day_that_was_cleared_meanwhile_says_so(curator):
    form = filled_in(curator.get(url("day", TOMORROW)), to=LATER)
    clear(curator, TOMORROW)
    assert "Word: now empty." in text_of(send(curator, url("day", TOMORROW), **form, move=1))
    assert LATER not in schedule()


def test_a_day_and_a_range_can_be_cleared(curator):
    for day in (20, 21, 22):
        add_puzzle("slate", date=date(2027, 1, day))
    clear(curator, TOMORROW)
    page = send(curator, url("clear", TODAY), first="2027-01-13", last="2027-01-21")
    assert "Cleared 2 days" in text_of(page)
    assert schedule() == {YESTERDAY: "apple", TODAY: "crane", date(2027, 1, 22): "slate"}


def test_the_month_shows_difficulty_and_repeats(curator):
    add_puzzle("apple", date=LATER)
    days = {day.date: day for day, *_ in curator.get(MONTH).context["cells"]}
    assert (days[LATER].difficulty, days[LATER].marks) == (4.0, ("repeat",))
    assert "repeat" not in days[TOMORROW].marks


@pytest.mark.parametrize(
    ("path", "status"),
    [("2000-01/", 200), ("2999-12/", 200), ("2027-13/", 404), ("2027-02-30/", 404)],
)
def test_the_ends_of_the_calendar_are_pages_or_not_found(curator, path, status):
    assert curator.get(f"/admin/game/calendar/{path}", follow=True).status_code == status
