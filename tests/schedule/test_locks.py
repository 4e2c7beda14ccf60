from datetime import date

import pytest

from game.models import LockedDay, Puzzle


def change(puzzle, **fields):
    for name, value in fields.items():
        setattr(puzzle, name, value)
    puzzle.save()


EDITS = {
    "save": lambda puzzle, word: change(puzzle, answer=word),
    "move": lambda puzzle, word: change(puzzle, date=date(2027, 2, 1)),
    "update": lambda puzzle, word: Puzzle.objects.update(answer=word),
    "delete": lambda puzzle, word: puzzle.delete(),
    "bulk delete": lambda puzzle, word: Puzzle.objects.all().delete(),
}


def rows():
    return list(Puzzle.objects.values_list("date", "answer"))


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("day", ["2027-01-03", "2027-01-04"])
def test_a_day_that_has_begun_keeps_its_word(clock, schedule, day, edit):
    puzzle = schedule(day, "crane")
    with pytest.raises(LockedDay):
        EDITS[edit](puzzle, "otter")
    assert rows() == [(date.fromisoformat(day), "crane")]


@pytest.mark.parametrize("edit", EDITS)
def test_tomorrow_can_change(clock, schedule, edit):
    EDITS[edit](schedule("2027-01-05", "crane"), "otter")
    assert rows() != [(date(2027, 1, 5), "crane")]


def test_a_puzzle_cannot_be_moved_into_the_past(clock, schedule):
    with pytest.raises(LockedDay):
        change(schedule("2027-01-05", "crane"), date=date(2027, 1, 2))


def test_the_clue_and_note_of_a_locked_day_can_change(clock, schedule):
    change(schedule("2027-01-04", "crane"), clue="A bird", note="It wades")
    assert Puzzle.objects.values_list("clue", "note").get() == ("A bird", "It wades")
