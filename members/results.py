"""Games as members see them: all of their own, and everyone's for a day."""

import functools
from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date
from itertools import count, pairwise
from typing import Any

from game.clock import Clock
from game.models import Edition, Puzzle, WordSet
from game.play import puzzles
from game.play.puzzles import LivePuzzle
from game.rules.scoring import score
from game.schedule import playing_days
from game.worker import cache
from members import scoring
from members.models import Game, Member


@cache.per_edition(1)
def _previous_days(edition: Edition, today: date) -> dict[date, date]:
    """The playing day before each one, found at once: a member may have years of games."""
    days = playing_days.Calendar(edition).with_daily(puzzles.first_date(edition=edition), today)
    return {day: previous for previous, day in pairwise(days)}


def own_games(member: Member, edition: Edition) -> list[dict[str, Any]]:
    """The oldest first."""
    previous_days = _previous_days(edition, edition.clocks.newest_day())
    games = member.games.select_related("puzzle__word_set").order_by("pk")
    positions = _positions({game.puzzle.word_set_id for game in games} - {None})
    described, own_clock = [], member.clock_in(edition)
    live = puzzles.as_live([game.puzzle for game in games], edition)
    for game, puzzle in zip(games, live, strict=True):
        previous = previous_days.get(puzzle.date) if puzzle.date else None
        place = _place_in(game.puzzle.word_set, positions.get(game.puzzle_id))
        described.append(
            {**puzzles.describe_after(previous, puzzle), **place, **_own(game, puzzle, own_clock)}
        )
    return described


def _positions(set_ids: Collection[int | None]) -> dict[int, int]:
    """Where each word of these sets is in its own, from 1, by the puzzle's key."""
    words = Puzzle.objects.filter(word_set__in=set_ids).in_order().values_list("pk", "word_set")
    numbers: dict[int, Iterator[int]] = defaultdict(lambda: count(1))
    return {pk: next(numbers[set_id]) for pk, set_id in words}


def _place_in(word_set: WordSet | None, position: int | None) -> dict[str, Any]:
    if word_set is None:
        return {}
    return {"set": {"id": word_set.public_id, "title": word_set.title, "position": position}}


def _own(game: Game, puzzle: LivePuzzle, own_clock: Clock) -> dict[str, Any]:
    record = {
        "guesses": [{"guess": guess, **puzzle.mark(guess)} for guess in game.guesses],
        "hints": game.hints,
        "won": game.won,
        "beganAt": game.began,
        "onTime": scoring.is_on_time(game, puzzle.date, own_clock),
        "late": game.late,
    }
    if game.won is None:
        return record
    return record | {
        "word": puzzle.answer,
        "display": puzzle.spelling,
        "difficulty": puzzle.difficulty,
        "points": game.points,
        "finishedAt": game.finished,
    }


def of_daily(puzzle: LivePuzzle, asker: Member) -> list[dict[str, Any]]:
    """Finished games, the best first and the late last. With letters once the asker's is one."""
    finished = Game.objects.filter(puzzle=puzzle.pk, won__isnull=False)
    in_order = finished.order_by("late", "-points", "-won", "tries", "finished")
    games = in_order.values_list(
        "member", "member__name", "won", "late", "points", "hints_taken", "guesses"
    )
    has_letters = any(game[0] == asker.pk for game in games)

    # Many members try the same words.
    @functools.cache
    def describe(guess: str) -> dict[str, Any]:
        colors: dict[str, Any] = {"colors": list(score(puzzle.answer, guess))}
        return colors | {"guess": guess} if has_letters else colors

    return [
        {
            "name": name,
            "you": member_id == asker.pk,
            "won": won,
            "late": late,
            "points": points,
            "hints": hints,
            "guesses": [describe(guess) for guess in guesses],
        }
        for member_id, name, won, late, points, hints, guesses in games
    ]
