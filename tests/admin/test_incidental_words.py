"""A word that was added only for a day, a link or a set goes with it."""

import pytest

from game import editions
from game.models import Puzzle, Tally, WordSet
from tests.support.admin import (
    LATER,
    TODAY,
    TOMORROW,
    clear,
    confirm_import,
    move,
    send_anyway,
    url,
)
from tests.support.data import dictionary_of


@pytest.fixture
def role(edition):
    def role_of(text):
        edition.refresh_from_db()
        found = dictionary_of(edition).find([text])
        return found[text].role if found else None

    return role_of


ENDINGS = {
    "day": (url("day", LATER), {"word": "slate"}),
    "month": (url("month", LATER), {str(LATER): "slate"}),
    "clear": (url("day", LATER), {"clear": 1}),
    "clear range": (url("clear", LATER), {"first": LATER, "last": LATER}),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_typed_word_goes_when_its_day_loses_it(curator, role, ending):
    send_anyway(curator, url("day", LATER), word="freind")
    assert role("freind") == "target"
    curator.post(*ENDINGS[ending])
    assert role("freind") is None


def test_it_stays_while_any_day_has_it(curator, role):
    send_anyway(curator, url("day", LATER), word="freind")
    move(curator, LATER, TOMORROW)
    send_anyway(curator, url("day", LATER), word="freind")
    clear(curator, TOMORROW)
    assert role("freind") == "target"
    clear(curator, LATER)
    assert role("freind") is None


def test_starting_today_again_takes_the_misspelling_away(curator, role):
    for text in ["freind", "friend"]:
        send_anyway(curator, url("day_start", TODAY), word=text)
    assert (role("freind"), role("friend")) == (None, "target")


def test_a_shipped_guess_that_was_promoted_for_its_day_is_a_guess_again(
    curator, role, edition, teacher
):
    editions.change(edition, teacher, name="Year 3", pool="own")
    curator.post(url("day", LATER), {"word": "adieu"})
    assert role("adieu") == "target"
    clear(curator, LATER)
    assert role("adieu") == "guess"


@pytest.mark.parametrize(
    ("typed_first", "fields", "after"),
    [
        (False, {"text": "freind", "schedule_from": LATER}, None),
        (False, {"text": f"Date,Word,Meaning\n{LATER},freind,A pal"}, "target"),
        (True, {"text": "freind"}, "target"),
    ],
)
def test_an_imported_word_stays_unless_it_was_only_a_days(
    curator, role, typed_first, fields, after
):
    if typed_first:
        send_anyway(curator, url("day", LATER), word="freind")
    confirm_import(curator, url("import"), **fields)
    assert Puzzle.objects.get(date=LATER).answer == "freind"
    curator.post(*ENDINGS["day"])
    assert role("freind") == after


def test_a_word_that_was_hers_before_or_that_she_has_edited_stays(curator, role, edition):
    confirm_import(curator, url("import"), text="zelda")
    send_anyway(curator, url("month", LATER), **{str(LATER): "zelda", "2027-01-21": "freind"})
    chosen = dictionary_of(edition).get(text="freind").pk
    curator.post(url("word_changelist"), {"action": "make_target", "_selected_action": chosen})
    curator.post(url("clear", LATER), {"first": LATER, "last": "2027-01-21"})
    assert not Puzzle.objects.filter(date__gte=LATER).exists()
    assert (role("zelda"), role("freind")) == ("target", "target")


@pytest.mark.parametrize(("is_played", "after"), [(False, None), (True, "guess")])
def test_a_links_word_goes_with_it_unless_it_was_played(curator, role, is_played, after):
    send_anyway(curator, url("links"), word="freind")
    link = Puzzle.objects.links().get()
    if is_played:
        Tally.objects.create(puzzle=link, tries=3, count=1)
    curator.post(url("link_delete", link.public_id))
    assert role("freind") == after


def test_a_sets_words_go_when_mended_or_deleted_and_today_is_dealt_afresh(curator, role):
    confirm_import(curator, url("import"), text="freind\nzelda\nslate", as_set="Week 3")
    week = WordSet.objects.get()
    Puzzle._base_manager.filter(date=TODAY).update(answer="freind", automatic=True, note="")
    typo = week.puzzles.get(answer="freind")
    send_anyway(curator, url("set_word", week.public_id, typo.public_id), word="friend")
    assert (role("freind"), role("friend")) == (None, "target")
    assert not Puzzle.objects.filter(answer="freind").exists()
    curator.post(url("set_delete", week.public_id))
    assert [role(text) for text in ["friend", "zelda", "slate"]] == [None, None, "target"]
