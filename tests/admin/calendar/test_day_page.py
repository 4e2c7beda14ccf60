"""A day's page, sent as a browser sends it."""

import pytest
from django.db import connection

from game.models import Kind, Puzzle
from tests.support.admin import (
    LATER,
    TODAY,
    TOMORROW,
    YESTERDAY,
    add_puzzle,
    edition_under_test,
    filled_in,
    schedule,
    send,
    text_of,
    url,
)

HIDDEN = url("day", TOMORROW)
REVEALED = f"{HIDDEN}?reveal=1"
GHOST = ("ghost", "Boo", "All about ghost")


@pytest.fixture(autouse=True)
def _clue(edition):
    Puzzle.objects.filter(date=TOMORROW).update(clue="Boo")


def saved(day=TOMORROW):
    return Puzzle.objects.values_list("answer", "clue", "note").get(date=day)


def submit(curator, address, page=None, **typed):
    return send(curator, address, **filled_in(page or curator.get(address), **typed))


def colleague_sets(text, clue, day=TOMORROW):
    Puzzle.objects.update_or_create(
        edition=edition_under_test(),
        kind=Kind.DAILY,
        date=day,
        defaults={"answer": text, "clue": clue},
    )


@pytest.mark.parametrize("address", [HIDDEN, REVEALED])
@pytest.mark.parametrize(
    ("choice", "after"), [({}, ("", "")), ({"keep_texts": "on"}, ("Boo", "All about ghost"))]
)
def test_a_new_word_leaves_the_old_clue_and_note_unless_they_are_kept(
    curator, address, choice, after
):
    warned = submit(curator, address, word="slate")
    assert "The old word’s clue and note will be removed" in text_of(warned)
    assert saved() == GHOST
    submit(curator, address, warned, **choice)
    assert saved() == ("slate", *after)


def test_a_clue_written_for_the_new_word_is_saved_with_it(curator):
    warned = submit(curator, REVEALED, word="slate", clue="A rock")
    assert "The old word’s note" in text_of(warned)
    submit(curator, REVEALED, warned)
    assert saved() == ("slate", "A rock", "")


def test_retyping_the_hidden_word_keeps_its_clue_and_note(curator):
    submit(curator, HIDDEN, word="Ghost")
    send(curator, HIDDEN, word="ghost", clue="", note="")
    assert saved() == GHOST


@pytest.mark.parametrize(("day", "text"), [(TODAY, "crane"), (TOMORROW, "ghost")])
def test_a_note_can_be_added_without_seeing_the_word(curator, day, text):
    Puzzle.objects.filter(date=day).update(clue="Boo", note="")
    page = submit(curator, url("day", day), note="Well done")
    assert saved(day) == (text, "Boo", "Well done")
    assert text not in text_of(page).lower()


def test_typing_over_a_hidden_note_warns_first(curator):
    warned = submit(curator, HIDDEN, note="Mine")
    assert "has a hidden one, which yours will replace" in text_of(warned)
    assert saved() == GHOST
    submit(curator, HIDDEN, warned)
    assert saved() == ("ghost", "Boo", "Mine")


def test_emptying_a_revealed_clue_removes_it(curator):
    submit(curator, REVEALED, clue="")
    assert saved() == ("ghost", "", "All about ghost")


def test_a_hidden_page_sent_when_its_day_is_past_wipes_nothing(curator, clock):
    page = curator.get(HIDDEN)
    clock.shift(2 * 86400)
    submit(curator, HIDDEN, page)
    assert saved() == GHOST


def test_moving_takes_unsaved_edits_along(curator):
    page = submit(curator, REVEALED, clue="Spooky", to=LATER, move="Move or swap")
    assert "Moved the word" in text_of(page)
    assert saved(LATER) == ("ghost", "Spooky", "All about ghost")
    assert TOMORROW not in schedule()


@pytest.mark.parametrize("to", ["", YESTERDAY, TOMORROW])
def test_a_refused_move_keeps_what_was_typed(curator, to):
    page = submit(curator, REVEALED, clue="Spooky", to=to, move="Move or swap")
    assert list(page.context["form"].errors) == ["to"]
    assert (filled_in(page)["clue"], saved()) == ("Spooky", GHOST)


def test_a_page_left_open_tells_of_a_colleagues_edit_and_keeps_both(curator):
    page = curator.get(REVEALED)
    colleague_sets("slate", "A rock")
    told = submit(curator, REVEALED, page, note="Mine")
    assert "Word: now SLATE.</li><li>Clue: now “A rock”." in text_of(told)
    assert saved() == ("slate", "A rock", "All about ghost")
    submit(curator, REVEALED, told)
    assert saved() == ("slate", "A rock", "Mine")


def test_a_hidden_page_tells_of_the_edit_without_naming_the_word(curator):
    page = curator.get(url("day", LATER))
    colleague_sets("slate", "A rock", LATER)
    told = submit(curator, url("day", LATER), page, word="heart")
    assert "Word: changed, and hidden here." in text_of(told)
    assert "slate" not in text_of(told).lower()
    assert (filled_in(told)["word"], saved(LATER)[0]) == ("heart", "slate")
    submit(curator, url("day", LATER), told)
    assert saved(LATER) == ("heart", "", "")


@pytest.mark.parametrize("button", [{"clear": "yes"}, {"move": "yes", "to": LATER}])
def test_a_page_left_open_does_not_clear_or_move_a_colleagues_word_unasked(curator, button):
    page = curator.get(HIDDEN)
    colleague_sets("slate", "A rock")
    told = submit(curator, HIDDEN, page, **button)
    assert saved()[0] == "slate"
    submit(curator, HIDDEN, told, **button)
    assert TOMORROW not in schedule()


def test_a_day_cleared_meanwhile_keeps_the_typed_note(curator):
    page = curator.get(REVEALED)
    Puzzle.objects.filter(date=TOMORROW).delete()
    told = submit(curator, REVEALED, page, note="Mine")
    assert "Word: now empty." in text_of(told)
    assert filled_in(told)["note"] == "Mine"


def test_a_save_in_the_same_moment_is_not_undone(curator):
    page, colleagues = curator.get(REVEALED), [("slate", "A rock")]

    def before_the_transaction(execute, sql, *rest):
        if sql.startswith("SAVEPOINT") and colleagues:
            colleague_sets(*colleagues.pop())
        return execute(sql, *rest)

    with connection.execute_wrapper(before_the_transaction):
        assert "at the same moment" in text_of(submit(curator, REVEALED, page, note="Mine"))
    assert saved() == ("slate", "A rock", "All about ghost")


def test_a_month_left_open_warns_only_of_days_that_were_typed_on(curator):
    month = url("month", LATER)
    page = curator.get(month)
    colleague_sets("slate", "", LATER)
    submit(curator, month, page, **{"2027-01-21": "train"})
    told = submit(curator, month, page, **{"2027-01-20": "heart"})
    assert "Wednesday 20 January 2027 has a new word" in text_of(told)
    assert (saved(LATER)[0], saved("2027-01-21")[0]) == ("slate", "train")
    submit(curator, month, told)
    assert saved(LATER)[0] == "heart"


def test_a_links_page_left_open_keeps_both_edits(curator):
    link = add_puzzle("slate")
    address = url("link", link.public_id)
    page = curator.get(address)
    Puzzle.objects.links().update(clue="A rock")
    told = submit(curator, address, page, note="Mine")
    assert "Clue: now “A rock”." in text_of(told)
    submit(curator, address, told)
    assert Puzzle.objects.links().values_list("clue", "note").get() == ("A rock", "Mine")
