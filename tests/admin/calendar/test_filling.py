import random
from datetime import date

import pytest

from game.models import Role, Word
from game.schedule import filling
from tests.support.admin import (
    LATER,
    TODAY,
    TOMORROW,
    add_puzzle,
    edition_under_test,
    schedule,
    send,
    text_of,
    url,
)


def fill(curator, first, last, level="any", **options):
    return text_of(
        send(curator, url("fill", TODAY), first=first, last=last, level=level, **options)
    )


def filled():
    return [text for day, text in sorted(schedule().items()) if day > TOMORROW]


@pytest.mark.parametrize(
    ("level", "words"),
    [("easier", {"train", "slate", "heart"}), ("harder", {"mummy", "fuzzy", "jazzy"})],
)
def test_filling_takes_unused_words_of_the_level_and_keeps_set_days(curator, level, words):
    told = fill(curator, TOMORROW, "2027-01-15", level)
    assert "Filled 3 days." in told
    assert "Left 1 day" in told
    assert set(filled()) == words
    assert schedule()[TOMORROW] == "ghost"


def test_filling_can_skip_weekends(curator):
    fill(curator, "2027-01-15", "2027-01-18", weekdays_only="on")
    assert sorted(day.day for day in schedule() if day > TOMORROW) == [15, 18]


def test_when_words_run_out_the_nearest_come_next_and_then_the_stalest(curator):
    page = fill(curator, "2027-01-13", "2027-01-20", "easier")
    assert filled()[3:] == ["mummy", "fuzzy", "jazzy", "apple", "crane"]
    assert "3 days got the nearest" in page
    assert "2 days got a repeat" in page


def test_filling_keeps_to_the_daily_lengths(teacher):
    Word.objects.create(text="elephant")
    filling.fill(
        filling.days_between(LATER, date(2027, 3, 1)),
        "any",
        random.Random(1),
        teacher,
        edition=edition_under_test(),
    )
    assert {len(text) for text in filled()} == {5}


@pytest.mark.parametrize(
    ("last", "reason"), [("2027-01-19", "cannot come before"), ("2030-01-01", "up to two years")]
)
def test_a_bad_range_is_explained(curator, last, reason):
    assert reason in fill(curator, LATER, last)
    assert filled() == []


def test_with_no_targets_filling_and_the_home_page_say_so(curator):
    Word.objects.update(role=Role.GUESS)
    assert "no answers" in fill(curator, LATER, LATER)
    assert "no answers to draw on" in text_of(curator.get("/admin/"))


def test_the_supply_counts_set_days_only_as_far_as_it_reaches(edition):
    add_puzzle("adieu", date=date(2027, 6, 1))
    assert filling.supply(edition=edition_under_test())[1:] == (6, 7, date(2027, 1, 18))
    add_puzzle("book", date=date(2027, 1, 19))
    assert filling.supply(edition=edition_under_test()).last_day == date(2027, 1, 19)


def test_the_home_page_warns_only_while_the_supply_is_short(curator):
    page = curator.get("/admin/")
    assert [day.date.day for day in page.context["home"].days] == list(range(11, 19))
    assert "running out of words: after Monday 18 January" in text_of(page)
    Word.objects.bulk_create(Word(text=f"word{letter}") for letter in "abcdefghijklmnopqrstuvw")
    assert "running out" not in text_of(curator.get("/admin/"))
