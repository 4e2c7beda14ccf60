"""Games as members see them: all of their own, and everyone's for a day."""

from datetime import date
from itertools import pairwise
from typing import Any

from game import clock
from game.models import Edition
from game.operations import bank, playing_days, puzzles
from game.operations.puzzles import LivePuzzle
from game.rules.scoring import score
from members import scoring
from members.models import Game, Member


@bank.remembered(1)
def _previous_days(edition: Edition, today: date) -> dict[date, date]:
    """The playing day before each one, found at once: a member may have years of games."""
    days = set(playing_days.days_from(puzzles.first_date(edition=edition), today))
    played = sorted(days - playing_days.past_without_daily(edition))
    return {day: previous for previous, day in pairwise(played)}


def own_games(member: Member, edition: Edition) -> list[dict[str, Any]]:
    """The oldest first."""
    previous_days = _previous_days(edition, clock.today())
    described = []
    for game in member.games.select_related("puzzle__answer").order_by("pk"):
        puzzle = puzzles.as_live(game.puzzle, edition)
        previous = previous_days.get(puzzle.date) if puzzle.date else None
        described.append({**puzzles.describe_after(previous, puzzle), **_own(game, puzzle)})
    return described


def _own(game: Game, puzzle: LivePuzzle) -> dict[str, Any]:
    record = {
        "guesses": [
            {"guess": guess, "colors": list(score(puzzle.answer, guess))} for guess in game.guesses
        ],
        "hints": game.hints,
        "won": game.won,
        "beganAt": game.began,
        "onTime": scoring.is_on_time(game, puzzle.date),
    }
    if game.won is None:
        return record
    return record | {
        "word": puzzle.answer,
        "display": puzzle.display,
        "difficulty": puzzle.difficulty,
        "points": game.points,
        "finishedAt": game.finished,
    }


def of_daily(puzzle: LivePuzzle, asker: Member) -> list[dict[str, Any]]:
    """Finished games, the best first. They have their letters only once the asker's is one."""
    finished = Game.objects.filter(puzzle=puzzle.pk, won__isnull=False).select_related("member")
    games = list(finished.order_by("-points", "-won", "tries", "finished"))
    has_letters = any(game.member_id == asker.pk for game in games)
    return [
        {
            "name": game.member.name,
            "you": game.member_id == asker.pk,
            "won": game.won,
            "points": game.points,
            "hints": game.hints_taken,
            "guesses": [
                {"colors": list(score(puzzle.answer, guess))}
                | ({"guess": guess} if has_letters else {})
                for guess in game.guesses
            ],
        }
        for game in games
    ]
