"""A page that destroys something lists it, and notices when the list has grown."""

import pytest

from game.models import Puzzle, Word
from game.play import sets
from game.schedule import Content
from tests.support.admin import (
    LATER,
    TODAY,
    TOMORROW,
    add_puzzle,
    filled_in,
    in_main_alone,
    schedule,
    text_of,
    url,
)

pytestmark = in_main_alone
CHANGED = "someone changed it after you opened the page"


def test_clear_days_lists_its_days_without_their_hidden_words(curator):
    page = text_of(curator.get(url("clear", TODAY)))
    assert 'Tue 12 Jan 2027: <span class="hidden-word">' in page
    assert "ghost" not in page.lower()
    assert ">ghost<" in text_of(curator.get(url("clear", TODAY) + "?reveal=1"))


@pytest.mark.parametrize("change", ["filled", "given a clue"])
def test_clear_days_notices_a_colleagues_change(curator, change):
    address = url("clear", TODAY)
    form = filled_in(curator.get(address))
    if change == "filled":
        add_puzzle("slate", date=LATER)
    else:
        Puzzle.objects.filter(date=TOMORROW).update(clue="Boo")
    before = schedule()
    warned = curator.post(address, form)
    assert "Not cleared yet" in text_of(warned)
    assert schedule() == before
    curator.post(address, filled_in(warned))
    assert max(schedule()) == TODAY


def test_a_wider_range_is_listed_first_and_a_narrower_one_is_cleared_at_once(curator):
    add_puzzle("slate", date=TODAY.replace(month=2))
    address = url("clear", TODAY)
    form = filled_in(curator.get(address))
    assert "Thu 11 Feb 2027" in text_of(curator.post(address, form | {"last": "2027-02-28"}))
    curator.post(address, form | {"last": TOMORROW})
    assert TOMORROW not in schedule()


@pytest.mark.parametrize("what", ["link", "set", "word"])
def test_deleting_notices_a_colleagues_change(curator, edition, teacher, what):
    link = add_puzzle("slate")
    week = sets.create("Week 3", [Content("heart"), Content("train")], teacher, edition=edition)
    word = week.puzzles.get(answer="heart")
    address, doomed = {
        "link": (url("link_delete", link.public_id), link),
        "set": (url("set_delete", week.public_id), word),
        "word": (url("set_word_remove", week.public_id, word.public_id), word),
    }[what]
    form, row = filled_in(curator.get(address)), Puzzle.objects.filter(pk=doomed.pk)
    row.update(clue="New")
    warned = curator.post(address, form)
    assert CHANGED in text_of(warned)
    assert row.exists()
    curator.post(address, filled_in(warned))
    assert not row.exists()


def test_starting_today_notices_a_colleagues_clue(curator):
    form = filled_in(curator.get(url("day_start", TODAY)), word="slate")
    Puzzle.objects.filter(date=TODAY).update(clue="Wades")
    assert "Clue: changed, and hidden" in text_of(curator.post(url("day_start", TODAY), form))
    assert schedule()[TODAY] == "crane"


def test_select_all_notices_that_it_has_grown(curator):
    action = {"action": "make_target", "select_across": 1, "_selected_action": "slate"}
    form = filled_in(curator.post(url("word_changelist"), action), confirmed="Yes")
    Word.objects.create(text="zelda", role="guess")
    assert CHANGED in text_of(curator.post(url("word_changelist"), form))
    assert not Word.objects.filter(text="zelda", role="target").exists()
