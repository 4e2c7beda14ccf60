"""A day as the admin shows it, with its word left out while it is hidden."""

from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext as _

from game import schedule
from game.models import Edition, Puzzle
from game.schedule import filling, playing_days
from game.words import cautions, dictionary, secret


@dataclass(frozen=True)
class DaySummary:
    date: date
    is_today: bool
    is_locked: bool
    is_set: bool = False
    word: str | None = None
    # Only where the puzzle's rules have par.
    difficulty: float | None = None
    marks: tuple[str, ...] = ()
    # "Day off" or "Holiday", which a word on the day outranks.
    off_as: str = ""


def is_hidden(day: date, revealed: bool, edition: Edition) -> bool:
    return day >= secret.first_hidden_day(edition) and not revealed


def describe(first: date, last: date, revealed: bool, edition: Edition) -> list[DaySummary]:
    today, calendar = edition.clock.today(), playing_days.Calendar(edition)
    newest, hidden = edition.clocks.newest_day(), secret.first_hidden_day(edition)
    stored = schedule.between(first, last, edition=edition)
    planned = {day: puzzle.spelling for day, puzzle in stored.items()}
    pars = dictionary.pars(stored.values(), edition)
    repeated = cautions.repeats(planned, edition=edition)

    def describe_one(day: date) -> DaySummary:
        puzzle = stored.get(day)
        if puzzle is None:
            # A past day is also marked off if it had nothing to deal.
            is_holiday = day >= today and edition.plays_on_weekday(day)
            off_as = (_("Holiday") if is_holiday else _("Day off")) if calendar.is_off(day) else ""
            return DaySummary(day, day == today, day <= newest, off_as=off_as)
        # A mark on a past day would tell that its word, in plain view, is about to come again.
        is_repeat = day in repeated and (day >= hidden or repeated[day] < hidden or revealed)
        word = None if is_hidden(day, revealed, edition) else puzzle.spelling
        difficulty = pars.get(puzzle.pk)
        return DaySummary(
            day, day == today, day <= newest, True, word, difficulty, _marks(puzzle, is_repeat)
        )

    return [describe_one(day) for day in filling.days_between(first, last)]


def _marks(puzzle: Puzzle, is_repeat: bool) -> tuple[str, ...]:
    marks = {
        "repeat": is_repeat,
        "clue": bool(puzzle.clue),
        "note": bool(puzzle.note),
        "story": bool(puzzle.story_url),
    }
    return tuple(mark for mark, applies in marks.items() if applies)
