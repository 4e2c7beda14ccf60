from datetime import UTC, date, datetime

import pytest
from django.db import connection

from game.models import EditionState, LockedDay, Puzzle, Word
from game.schedule.days import Content, set_days
from tests.support.admin import (
    LATER,
    TODAY,
    TOMORROW,
    YESTERDAY,
    add_puzzle,
    edition_under_test,
    schedule,
    send,
    text_of,
    url,
)

ATTEMPTS = {
    "day": lambda day: (url("day", day), {"word": "zelda", "warned": "word=zelda"}),
    "month": lambda day: (url("month", day), {str(day): "zelda", "warned": f"{day}=zelda"}),
    "move away": lambda day: (url("day", day), {"to": LATER, "move": 1}),
    "move onto": lambda day: (url("day", LATER), {"to": day, "move": 1}),
    "clear": lambda day: (url("day", day), {"clear": 1}),
    "clear range": lambda day: (url("clear", day), {"first": day, "last": LATER}),
    "fill": lambda day: (url("fill", day), {"first": day, "last": LATER, "level": "any"}),
}


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_no_form_changes_a_begun_day_even_if_opened_before_midnight(
    curator, pass_midnight, attempt
):
    add_puzzle("slate", date=LATER)
    before = list(Puzzle.objects.values())
    pass_midnight()
    EditionState.objects.update(begun_day=TOMORROW)
    for day in [date(2027, 1, 2), TODAY, TOMORROW]:
        address, data = ATTEMPTS[attempt](day)
        assert str(LockedDay()) in text_of(send(curator, address, **data))
    assert list(Puzzle.objects.values()) == before
    assert not Word.objects.filter(text="zelda").exists()


def test_a_save_that_runs_into_midnight_is_rolled_back(teacher, pass_midnight):
    def slow_write(execute, sql, *rest):
        if sql.startswith('INSERT INTO "game_puzzle"'):
            pass_midnight()
        return execute(sql, *rest)

    with connection.execute_wrapper(slow_write), pytest.raises(LockedDay):
        set_days({TOMORROW: Content("slate")}, teacher, edition=edition_under_test())
    assert schedule()[TOMORROW] == "ghost"


@pytest.mark.parametrize("day", [YESTERDAY, TODAY])
def test_a_begun_days_clue_and_note_stay_editable(curator, day):
    before = Puzzle.objects.get(date=day)
    send(curator, url("day", day) + "?reveal=1", clue="New clue", note="New note")
    after = Puzzle.objects.get(date=day)
    assert (after.clue, after.note) == ("New clue", "New note")
    assert (after.public_id, after.answer) == (before.public_id, before.answer)


def test_setting_days_to_what_they_hold_changes_nothing(teacher):
    plans = {row.date: Content.of(row) for row in Puzzle.objects.all()}
    assert set_days(plans, teacher, edition=edition_under_test()) == []


def test_today_can_get_a_clue_before_any_player_has_come(curator, clock):
    clock.move_to(datetime(2027, 1, 20, 6, tzinfo=UTC))
    address = url("day", LATER) + "?reveal=1"
    assert curator.get(address).context["form"] is not None
    send(curator, address, clue="Good morning")
    assert Puzzle.objects.get(date=LATER).clue == "Good morning"


@pytest.mark.parametrize(
    ("attempt", "today", "later"),
    [
        ("move away", "slate", "crane"),
        ("move onto", "slate", "crane"),
        ("clear range", None, None),
    ],
)
def test_today_is_moved_or_cleared_until_its_first_guess(curator, attempt, today, later):
    add_puzzle("slate", date=LATER)
    before = Puzzle.objects.get(date=TODAY).public_id
    curator.post(*ATTEMPTS[attempt](TODAY))
    assert (schedule().get(TODAY), schedule().get(LATER)) == (today, later)
    assert not Puzzle.objects.filter(public_id=before).exists()
