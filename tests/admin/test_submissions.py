"""A form sent twice acts once, and the second request leads where the first did."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.db import connection

from game.models import Puzzle, RefusedGuess
from tests.support.admin import (
    LATER,
    TOMORROW,
    add_puzzle,
    edition_under_test,
    filled_in,
    schedule,
    send,
    text_of,
    url,
    word,
)
from tests.support.forms import fields_of

ONE_PAGE = {"csrfmiddlewaretoken": "one page"}
RANGE = {"first": TOMORROW, "last": "2027-01-14"}
LINK_ID = 10**14
FORMS = {
    "swap": lambda: (url("day", TOMORROW), {"to": LATER, "move": 1}),
    "edit and swap": lambda: (url("day", TOMORROW), {"clue": "Boo", "to": LATER, "move": 1}),
    "clear a day": lambda: (url("day", TOMORROW), {"clear": 1}),
    "month": lambda: (url("month", LATER), {"2027-01-25": "heart"}),
    "fill": lambda: (url("fill", LATER), RANGE | {"level": "any"}),
    "clear days": lambda: (url("clear", LATER), RANGE),
    "link": lambda: (url("links"), {"word": "heart"}),
    "delete a link": lambda: (url("link_delete", LINK_ID), {}),
    "block": lambda: (
        url("word_changelist"),
        {"action": "block", "_selected_action": word("ghost").pk},
    ),
    "allow": lambda: (url("refusedguess_changelist"), {"allow": "yeets"}),
}


@pytest.fixture(autouse=True)
def _things_to_change(edition):
    add_puzzle("slate", date=LATER)
    add_puzzle("train", public_id=LINK_ID)
    RefusedGuess.objects.create(edition=edition_under_test(), text="yeets")


@pytest.mark.parametrize("form", FORMS)
def test_the_second_request_changes_nothing_and_gets_the_same_page(curator, form):
    address, data = FORMS[form]()
    first = send(curator, address, **data, **ONE_PAGE)
    after = list(Puzzle.objects.values()), LogEntry.objects.count()
    second = send(curator, address, **data, **ONE_PAGE)
    assert after[1] > 0
    assert (list(Puzzle.objects.values()), LogEntry.objects.count()) == after
    assert second.redirect_chain == first.redirect_chain


def test_when_the_browser_drops_the_first_reply_its_message_is_shown_once(curator):
    data = filled_in(curator.get(url("links")), word="heart")
    curator.post(url("links"), data)
    assert text_of(send(curator, url("links"), **data)).count("Your link is ready") == 1


def test_an_import_confirmed_twice_makes_one_set(curator):
    preview = curator.post(url("import"), {"text": "heron\nstork", "role": "guess", "as_set": "B"})
    data = fields_of(preview) | {"confirm": "yes"}
    first, second = (curator.post(url("import"), data).url for _ in range(2))
    assert first == second
    assert Puzzle.objects.exclude(word_set=None).count() == 2


def test_the_same_answers_from_a_fresh_page_or_a_script_act_again(curator):
    before = Puzzle.objects.links().count()
    for _ in range(2):
        send(curator, url("links"), **filled_in(curator.get(url("links")), word="heart"))
        send(curator, url("links"), word="heart")
    assert Puzzle.objects.links().count() == before + 4


def test_other_answers_from_the_same_page_act_too(curator):
    for text in ["heart", "mummy"]:
        send(curator, url("links"), word=text, **ONE_PAGE)
    assert Puzzle.objects.links().count() == 3


@pytest.mark.parametrize("write", ['INSERT INTO "django_admin_log"', 'UPDATE "django_session"'])
def test_a_request_that_dies_half_way_leaves_nothing_and_can_be_sent_again(curator, write):
    def die(execute, sql, *rest):
        return 1 / 0 if sql.startswith(write) else execute(sql, *rest)

    with connection.execute_wrapper(die), pytest.raises(ZeroDivisionError):
        send(curator, url("day", TOMORROW), to=LATER, move=1, **ONE_PAGE)
    assert schedule()[LATER] == "slate"
    send(curator, url("day", TOMORROW), to=LATER, move=1, **ONE_PAGE)
    assert schedule()[LATER] == "ghost"


def test_old_receipts_are_swept_away(curator, clock):
    send(curator, url("links"), word="heart", **ONE_PAGE)
    clock.shift(3601)
    send(curator, url("links"), word="mummy", **ONE_PAGE)
    assert Session.objects.count() == 2  # The curator's sign-in, and the newer receipt.


@pytest.mark.parametrize("page", [("day", TOMORROW), ("word_add",)])
def test_a_form_sent_after_signing_out_says_that_nothing_was_saved(curator, page):
    before, came_from = schedule(), f"http://testserver{curator.root}game/calendar/"
    curator.post("/admin/logout/")
    curator.root = "/admin/"
    address = came_from.removesuffix("game/calendar/") + url(*page).removeprefix("/admin/")
    form = {"word": "slate", "to": LATER}
    refusal = curator.post(address, form, headers={"Referer": came_from}, follow=True)
    assert "Nothing was saved: you were signed out." in text_of(refusal)
    assert (refusal.context["next"], schedule()) == (came_from, before)
    assert "Nothing was saved" not in text_of(curator.post("/admin/logout/", follow=True))
