import pytest

from game import history
from game.models import Word
from game.play import links, sets
from game.schedule import Content
from tests.support.admin import (
    LATER,
    TOMORROW,
    edition_under_test,
    send,
    text_of,
    url,
    word,
)

WAS_GHOST = "Was GHOST, note “All about ghost”."


def assert_told_only_when_revealed(curator, details):
    assert details in text_of(curator.get(url("history") + "?reveal=1"))
    for address in [url("history"), "/admin/"]:
        assert "ghost" not in text_of(curator.get(address)).lower()


@pytest.mark.parametrize(
    ("page", "data", "details"),
    [
        ("day", {"word": "slate", "clue": "A rock"}, f"Now SLATE, clue “A rock”. {WAS_GHOST}"),
        ("day", {"word": "ghost", "note": "Boo"}, f"Now GHOST, note “Boo”. {WAS_GHOST}"),
        ("day", {"clear": 1}, WAS_GHOST),
        ("clear", {"first": TOMORROW, "last": LATER}, WAS_GHOST),
    ],
)
def test_the_history_keeps_what_a_day_lost(curator, page, data, details):
    send(curator, url(page, TOMORROW), **data)
    assert_told_only_when_revealed(curator, details)


def test_the_history_keeps_what_blocking_took_off_a_day(curator):
    send(curator, url("word_changelist"), action="block", _selected_action=word("ghost").pk)
    assert_told_only_when_revealed(curator, WAS_GHOST)


def test_the_history_keeps_a_words_old_difficulty_and_definition(curator):
    address = url("word_change", word("ghost").pk)
    curator.post(address, {"role": "target", "difficulty": 5, "definition": "A spirit"})
    curator.get(url("calendar"))  # Takes the message, which names the word just edited.
    assert_told_only_when_revealed(curator, "The difficulty was 4.2.")


def test_revealing_the_history_names_the_words_of_recent_actions(curator):
    send(curator, url("word_changelist"), action="block", _selected_action=word("slate").pk)
    assert "SLATE" not in text_of(curator.get(url("history")))
    assert "SLATE" in text_of(curator.get(url("history") + "?reveal=1"))


def test_the_history_keeps_a_replaced_meaning_whole(curator):
    meaning = "The spirit of a dead person, " * 10 + "as seen by the living."
    Word.objects.filter(text="slate").update(definition=meaning)
    send(curator, url("word_change", word("slate").pk), role="target", definition="A rock.")
    assert_told_only_when_revealed(curator, f"The meaning was “{meaning}”.")


def test_the_history_keeps_every_meaning_that_a_large_edit_replaced(curator, teacher):
    history.record_replaced_meanings(
        teacher, {f"ghost{n}": f"Meaning {n}" for n in range(501)}, edition=edition_under_test()
    )
    assert_told_only_when_revealed(curator, "GHOST500 meant “Meaning 500”")
    assert text_of(curator.get(url("history") + "?reveal=1")).count(" meant “") == 501


def test_no_entry_links_to_a_page_that_has_gone(curator, edition, teacher):
    kept, gone = (
        links.create(Content(text), [], teacher, edition=edition) for text in ["slate", "train"]
    )
    word_set = sets.create("Week 3", [Content("heart")], teacher, edition=edition)
    curator.post(url("link_delete", gone.public_id))
    curator.post(url("set_delete", word_set.public_id))
    addresses = [
        edit.address for edit in curator.get(url("history")).context["edits"] if edit.address
    ]
    assert addresses == [f"{curator.root}game/links/{kept.public_id}/"]
