import pytest

from game.models import Puzzle, Word
from tests.support.admin import (
    LATER,
    TODAY,
    TOMORROW,
    add_puzzle,
    move,
    send,
    send_anyway,
    text_of,
    url,
)


@pytest.mark.parametrize(
    ("path", "hidden"),
    [
        ("", ["crane", "ghost"]),
        ("game/calendar/", ["crane", "ghost"]),
        (f"game/calendar/{TODAY}/", ["crane"]),
        (f"game/calendar/{TOMORROW}/", ["ghost"]),
        ("game/results/", ["crane"]),
    ],
)
def test_words_for_today_and_later_are_not_sent_until_revealed(curator, path, hidden):
    for text in hidden:
        assert text in text_of(curator.get(f"/admin/{path}?reveal=1"))
        assert text not in text_of(curator.get(f"/admin/{path}")).lower()


def test_past_words_are_shown(curator):
    assert "apple" in text_of(curator.get(url("calendar")))


def test_no_message_or_history_names_a_scheduled_word(curator):
    send(curator, url("word_add"), text="zelda", role="target")
    curator.get("/admin/")
    pages = [
        send(curator, url("day", LATER), word="zelda"),
        send_anyway(curator, url("day", TOMORROW), word="mario"),
        move(curator, LATER, TOMORROW),
        curator.get("/admin/"),
        curator.get(url("history")),
    ]
    everything = " ".join(map(text_of, pages)).lower()
    assert [text for text in ["zelda", "mario", "ghost"] if text in everything] == []
    assert "ZELDA" in text_of(curator.get(url("history") + "?reveal=1"))


def test_the_word_lists_count_only_days_before_today_as_use(curator):
    used = curator.get(url("word_changelist") + "?used=yes").context["cl"].result_list
    assert [row.text for row in used] == ["apple"]
    rows = curator.get(url("word_changelist")).context["cl"].result_list
    assert [row.text for row in rows if row.last_day] == ["apple"]


def test_scheduling_a_known_word_leaves_no_trace_in_the_dictionary(curator):
    before = list(Word.objects.order_by("pk").values())
    send(curator, url("day", LATER), word="adieu")
    assert Puzzle.objects.get(date=LATER).answer == "adieu"
    assert list(Word.objects.order_by("pk").values()) == before


def test_a_past_day_does_not_tell_that_its_word_comes_again(curator):
    add_puzzle("apple", date=LATER)
    cells = curator.get(url("calendar")).context["cells"]
    assert [day.date for day, *_ in cells if "repeat" in day.marks] == [LATER]
